cmake_minimum_required(VERSION 3.22)
project(Recreativa VERSION 0.1.0 LANGUAGES C)
include(cmake/Sources.cmake)
include(cmake/Sdl.cmake)
