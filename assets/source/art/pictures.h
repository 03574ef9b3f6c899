// One function for each PNG file. The caller releases the canvas.
#pragma once

#include "canvas.h"

Canvas paint_dogs(void);
Canvas paint_sheep(void);
Canvas paint_effects(void);
Canvas paint_icon(void);
Canvas paint_stamps(void);
Canvas paint_clouds(void);
