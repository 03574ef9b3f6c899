#include "view/light/sky.h"

// clang-format off
static const Sky SKIES[SKY_COUNT] = {
    [SKY_NOON]     = {{0x000206, 0xCCD4E0}, {0x000000, 0xFFFFFF}, WATER_5,  VEIL_CLOUDS, 255, 255, false},
    [SKY_GOLDEN]   = {{0x000104, 0xD4D4D0}, {0x0C0600, 0xFFF8E4}, 0xFFF4D0, VEIL_CLOUDS, 255, 255, false},
    [SKY_DAWN]     = {{0x040618, 0xE0DCEC}, {0x20140C, 0xFFFAEC}, 0xFFE0C8, VEIL_SHAFTS, 255, 255, false},
    [SKY_GLADE]    = {{0x000A12, 0xC8DCE0}, {0x302C0C, 0xFFFFE4}, WATER_5,  VEIL_SHAFTS, 255, 255, false},
    [SKY_OVERCAST] = {{0x0A101C, 0xB8C8D8}, {0x0C1018, 0xE4ECF4}, 0xC8DCE8, VEIL_CLOUDS, 255, 200, false},
    [SKY_MISTY]    = {{0x606C7C, 0xF8FCFF}, {0x020408, 0xF8FAFC}, WATER_5,  VEIL_MIST,   255, 200, false},
    [SKY_SUNSET]   = {{0x10041C, 0xC0A8B4}, {0x381408, 0xFFECCC}, 0xFFC890, VEIL_SHAFTS, 250, 170, true},
    [SKY_NIGHT]    = {{0x040C34, 0x5470B0}, {0x241408, 0xFFF0D8}, 0xA0C0F0, VEIL_CLOUDS, 22,  22,  true},
};
// clang-format on

const Sky *sky_of(SkyId id) {
    return &SKIES[id];
}
