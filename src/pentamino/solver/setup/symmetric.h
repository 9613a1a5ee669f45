/* The solutions that one symmetry leaves as they are. By Burnside's lemma, the mean of their number
 * over all symmetries is the number of distinct solutions. */
#pragma once

#include "pentamino/solver/setup/setup.h"

/* A cover with one solution for each of them. Its cells stand for the sets of cells through which
 * the symmetry cycles, and each option for a piece together with its images. */
Cover symmetric_cover(const Setup *setup, int symmetry);
/* The symmetries that are this one seen from another side, and so leave as many solutions alone. */
SymmetrySet symmetries_like(const Site *site, int symmetry);
