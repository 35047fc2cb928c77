// Declares `frame` in a fragment shader. Software OpenGL reads a uniform ten times as slowly as an
// input from the vertex shader, while some cards cannot link an input that is a struct.
#ifdef SOFTWARE
flat in Frame passed;
#define frame passed
#else
uniform Frame frame;
#endif
