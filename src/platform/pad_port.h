// Linux numbers devices in the order in which they wake, but also says which socket each is in.
#pragma once

#include <stddef.h>

// As platform_pad_port. `classes` is the folder in which the system lists its kinds of device.
void pad_port_find(const char *classes, const char *device, char *out, size_t size);
