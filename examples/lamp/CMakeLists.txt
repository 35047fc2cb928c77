cmake_minimum_required(VERSION 3.24)
project(Lamp LANGUAGES CXX)

find_package(Inward 0.1 REQUIRED)

add_executable(lamp lamp.cpp)
target_link_libraries(lamp PRIVATE Inward::Inward)
