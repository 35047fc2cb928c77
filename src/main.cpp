#include "inward/app/command_line.hpp"

int main(int count, char** arguments) {
    return inward::app::run_command_line(count, arguments);
}
