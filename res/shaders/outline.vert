// The twelve edges of a box.
uniform vec3 low;
uniform vec3 high;

void main() {
    int edge = gl_VertexID / 2;
    vec3 corner = vec3(gl_VertexID & 1, edge & 1, edge >> 1 & 1);
    corner = edge < 4 ? corner : edge < 8 ? corner.yxz : corner.yzx;
    // A little nearer along the line of sight, so that it wins against the faces that it lies on.
    gl_Position = project(mix(low, high, corner) * 0.99);
}
