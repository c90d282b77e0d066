// Counts calls to malloc and its kin from our code and the libraries compiled with it.
// Link with --wrap for malloc, calloc and realloc.
#pragma once

extern int allocations;

// Gives SDL the real ones, so that its own are left out. Call it before SDL allocates anything.
void allocations_leave_out_sdl(void);
