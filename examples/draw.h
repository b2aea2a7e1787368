#ifndef DEMO_DRAW_H
#define DEMO_DRAW_H

#include "crowd.h"

/* Draws the frame to a PNG file, which is replaced whole or not at all.
 * Exits with a message if that fails. */
void draw(const crowd *c, const char *path);

#endif
