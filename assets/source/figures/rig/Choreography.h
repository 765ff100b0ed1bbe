#pragma once

// All that a fighter's file needs to draw a body and write its tables of poses.
#include "assets/source/figures/Sprites.h"
#include "assets/source/figures/rig/Flourish.h"
#include "assets/source/figures/rig/Materials.h"
#include "assets/source/figures/rig/Movement.h"
