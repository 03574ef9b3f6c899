#include "view/mood.h"

#include <string.h>

#include "base/memory.h"

// clang-format off
// The dyes of each are turf, three kinds of leaf, needles and fruit. Then come earth and water.
static const Country SUMMER = {
    {{0x2F7044, 0x66A84C, 0xC0DE72}, {0x14302E, 0x3F8440, 0xB4D862}, {0x1C3428, 0x62943A, 0xDCE470},
     {0x122C36, 0x2F7C58, 0x94D488}, {0x10262E, 0x25624A, 0x7CB468}, {0x6A1C30, 0xE0403C, 0xFFC0A0}},
    {0x6E4A38, 0xC6A066, 0xF0DCA4}, {0x24589C, 0x3C98C4, 0xC8F0E8},
    0xB4BC48, STAMP_BUTTERCUPS, 0, 45, 45, 30};
static const Country SPRING = {
    {{0x2C7C54, 0x6CB858, 0xCCEC88}, {0x163A36, 0x489848, 0xC4E874}, {0x1E4034, 0x74B048, 0xECF498},
     {0x5C3458, 0xE08CAC, 0xFFF0EC}, {0x12303A, 0x2A7058, 0x88C478}, {0xB06080, 0xFFD8E0, 0xFFFFFF}},
    {0x7A5444, 0xD2AC7C, 0xF8E8BC}, {0x2868A8, 0x48ACD0, 0xD8F8F0},
    0x48B484, STAMP_DAISIES, 0, 25, 60, 10};
static const Country TOWN = {
    {{0x2F7048, 0x6CAC50, 0xC8E07C}, {0x14302E, 0x3F8440, 0xB4D862}, {0x1C3428, 0x62943A, 0xDCE470},
     {0x321C34, 0x8C4450, 0xE8A078}, {0x10262E, 0x25624A, 0x7CB468}, {0x8A4A1C, 0xF8B838, 0xFFF4B0}},
    {0x5E5058, 0xB4A494, 0xECE0C8}, {0x24589C, 0x3C98C4, 0xC8F0E8},
    0xA4C050, STAMP_DAISIES, COUNTRY_PAVED, 15, 35, 0};
static const Country WOODLAND = {
    {{0x1C5444, 0x4A9050, 0xACD470}, {0x0E282C, 0x307444, 0xA0D060}, {0x142E28, 0x528C3C, 0xD0E468},
     {0x0E2634, 0x266C58, 0x84CC8C}, {0x0C2028, 0x1E5646, 0x6CA864}, {0x30184C, 0x7858B8, 0xD8C8FF}},
    {0x4E3630, 0x9C7A52, 0xD4BC84}, {0x143C58, 0x28808C, 0xB0E4CC},
    0x2C8070, STAMP_BLUEBELLS, 0, 45, 70, 30};
static const Country MARSH = {
    {{0x1E5C4C, 0x4C9858, 0xA8D484}, {0x102C30, 0x347850, 0x9CCC78}, {0x16322C, 0x548C48, 0xC4DC84},
     {0x142C38, 0x40806C, 0xB0D8B0}, {0x0E242E, 0x205A4C, 0x70A878}, {0x8A6A1C, 0xF0D048, 0xFFF8C0}},
    {0x4A3634, 0x98785A, 0xCCB48C}, {0x24486C, 0x4488A4, 0xC0E0E0},
    0x7C9C40, STAMP_RUSHES, COUNTRY_SODDEN, 60, 45, 15};
static const Country HAYFIELD = {
    {{0x52742E, 0x9CB044, 0xECE484}, {0x1A3028, 0x4C8438, 0xC4D45C}, {0x26341E, 0x789434, 0xECE070},
     {0x142E2E, 0x387A48, 0xA0D078}, {0x12282A, 0x2C6242, 0x88B460}, {0x6A1C30, 0xE0403C, 0xFFC0A0}},
    {0x7A4E34, 0xCE9E60, 0xF4DCA0}, {0x245890, 0x3C98C0, 0xD0F0E4},
    0xD8BC50, STAMP_POPPIES, COUNTRY_MOWN, 25, 35, 0};
static const Country PRAIRIE = {
    {{0x566C34, 0x9CA44C, 0xE8DC88}, {0x1E3028, 0x587E3C, 0xC8CC68}, {0x2E3420, 0x8C9038, 0xF0DC78},
     {0x182E2E, 0x447650, 0xA8C880}, {0x14282A, 0x305E44, 0x8CAC64}, {0x8A4A1C, 0xF8B838, 0xFFF4B0}},
    {0x7C4430, 0xC88C58, 0xF0CC94}, {0x205884, 0x389CB4, 0xD0F0E0},
    0xD0A050, STAMP_POPPIES, 0, 65, 25, 20};
static const Country CHALK = {
    {{0x3C7454, 0x7CAC60, 0xD0E094}, {0x183230, 0x468248, 0xB4D474}, {0x22382C, 0x6C9648, 0xDCE488},
     {0x162E38, 0x3A7C60, 0x9CD098}, {0x12282E, 0x2A624E, 0x80B074}, {0x6A1C30, 0xE0403C, 0xFFC0A0}},
    {0x807460, 0xD0C4A0, 0xF4EED8}, {0x2860A4, 0x44A8CC, 0xD8F4F0},
    0xC0C070, STAMP_BUTTERCUPS, COUNTRY_WALLED, 45, 40, 10};
static const Country AUTUMN = {
    {{0x48602E, 0x8C9C44, 0xDCD474}, {0x2C2A22, 0x84842E, 0xECD45C}, {0x48222A, 0xD07C2C, 0xFFDC70},
     {0x38182C, 0xAC3C30, 0xF8A058}, {0x14262A, 0x2E5C42, 0x88A85C}, {0x5A1428, 0xD8302C, 0xFFB898}},
    {0x643E30, 0xBA8C58, 0xE8CC94}, {0x204474, 0x3C84B0, 0xC8E4E4},
    0xC88C3C, STAMP_LEAVES, 0, 30, 70, 20};
static const Country HIGHLAND = {
    {{0x34543E, 0x6C8C50, 0xBCC47C}, {0x162A2C, 0x446E44, 0xA4BC68}, {0x2E2C24, 0x848038, 0xE0CC68},
     {0x3A2228, 0x9C5C34, 0xE4AC60}, {0x0E222A, 0x225448, 0x70A070}, {0x6A1C30, 0xE0403C, 0xFFC0A0}},
    {0x54443E, 0xA08C6C, 0xD4C8A4}, {0x1C3460, 0x3C709C, 0xC0D8E4},
    0xA08448, STAMP_HEATHER, COUNTRY_WALLED, 45, 55, 90};
static const Country WINTER = {
    {{0x44687C, 0x80A4A8, 0xD4E4F0}, {0x1A2C3C, 0x4C7880, 0xF8FCFF}, {0x242C44, 0x7488A4, 0xFFFFFF},
     {0x30283C, 0x887888, 0xFFF8F8}, {0x10242E, 0x2C6060, 0xF4FAFF}, {0x6A1C30, 0xE0403C, 0xFFC0A0}},
    {0x54485A, 0x9C9094, 0xDCDCE4}, {0x18305C, 0x30649C, 0xC8E4F4},
    0xA8BCE0, STAMP_TUFT, COUNTRY_FROZEN, 0, 0, 100};

static const Sky NOON     = {{0x000410, 0xD8DCF0}, {0x000000, 0xFFFFFF}, VEIL_CLOUDS, 255, 255, WATER_5, false};
static const Sky GOLDEN   = {{0x060410, 0xE0D8DC}, {0x0C0600, 0xFFF8E4}, VEIL_CLOUDS, 255, 255, 0xFFF4D0, false};
static const Sky DAWN     = {{0x0C0C2C, 0xD4D0EC}, {0x482414, 0xFFF4D8}, VEIL_SHAFTS, 255, 255, 0xFFE0C8, false};
static const Sky GLADE    = {{0x000A12, 0xC8DCE0}, {0x302C0C, 0xFFFFE4}, VEIL_SHAFTS, 255, 255, WATER_5, false};
static const Sky OVERCAST = {{0x0A101C, 0xB8C8D8}, {0x0C1018, 0xE4ECF4}, VEIL_CLOUDS, 255, 200, 0xC8DCE8, false};
static const Sky MISTY    = {{0x606C7C, 0xF8FCFF}, {0x020408, 0xF8FAFC}, VEIL_MIST,   255, 200, WATER_5, false};
static const Sky SUNSET   = {{0x100830, 0xB8B4D8}, {0x401404, 0xFFE8B0}, VEIL_CLOUDS, 200, 170, 0xFFC890, true};
static const Sky NIGHT    = {{0x040C34, 0x5470B0}, {0x301808, 0xFFECB8}, VEIL_CLOUDS, 22,  22,  0xA0C0F0, true};

static const struct {
    const char *words;
    Mood mood;
} MOODS[] = {
    {"Paddock",     {&SPRING,   &NOON,     WEATHER_FAIR}},
    {"Downs",       {&CHALK,    &NOON,     WEATHER_SEEDS}},
    {"Stampede",    {&PRAIRIE,  &NOON,     WEATHER_SEEDS}},
    {"First Light", {&SPRING,   &DAWN,     WEATHER_FAIR}},
    {"Windfall",    {&AUTUMN,   &GOLDEN,   WEATHER_LEAVES}},
    {"Wet",         {&MARSH,    &OVERCAST, WEATHER_RAIN}},
    {"Briar",       {&WOODLAND, &GLADE,    WEATHER_SEEDS}},
    {"Latch",       {&SPRING,   &NOON,     WEATHER_PETALS}},
    {"Hay",         {&HAYFIELD, &GOLDEN,   WEATHER_FAIR}},
    {"Crag",        {&HIGHLAND, &MISTY,    WEATHER_FAIR}},
    {"Market",      {&TOWN,     &NOON,     WEATHER_FAIR}},
    {"Locks",       {&WINTER,   &NOON,     WEATHER_SNOW}},
    {"Moor",        {&HIGHLAND, &OVERCAST, WEATHER_FAIR}},
    {"Bank",        {&AUTUMN,   &MISTY,    WEATHER_FAIR}},
    {"Drove",       {&CHALK,    &SUNSET,   WEATHER_FAIR}},
};
// clang-format on

Mood mood_of(const Level *level) {
    Mood mood = {&SUMMER, &NOON, WEATHER_FAIR};
    for (size_t i = 0; i < COUNT_OF(MOODS); i++) {
        if (strstr(level->title, MOODS[i].words) != NULL) {
            mood = MOODS[i].mood;
            break;
        }
    }
    mood.sky = level->night ? &NIGHT : mood.sky;
    return mood;
}
