#include "view/ground/country.h"

// clang-format off
static const Country COUNTRIES[COUNTRY_COUNT] = {
    [COUNTRY_SUMMER] = {
        .dyes = {{0x2F7044, 0x66A84C, 0xC0DE72}, {0x14302E, 0x3F8440, 0xB4D862},
                 {0x1C3428, 0x62943A, 0xDCE470}, {0x122C36, 0x2F7C58, 0x94D488},
                 {0x10262E, 0x25624A, 0x7CB468}},
        .earth = {0x6E4A38, 0xC6A066, 0xF0DCA4}, .water = {0x24589C, 0x3C98C4, 0xC8F0E8},
        .blush = 0xB4BC48, .wild = STAMP_BUTTERCUPS,
        .long_grass = 45, .drifts = 45, .pines = 30},
    [COUNTRY_SPRING] = {
        .dyes = {{0x2C7C54, 0x6CB858, 0xCCEC88}, {0x163A36, 0x489848, 0xC4E874},
                 {0x1E4034, 0x74B048, 0xECF498}, {0x5C3458, 0xE08CAC, 0xFFF0EC},
                 {0x12303A, 0x2A7058, 0x88C478}, {0xB06080, 0xFFD8E0, 0xFFFFFF}},
        .earth = {0x7A5444, 0xD2AC7C, 0xF8E8BC}, .water = {0x2868A8, 0x48ACD0, 0xD8F8F0},
        .blush = 0x48B484, .wild = STAMP_DAISIES,
        .long_grass = 25, .drifts = 60, .pines = 10},
    [COUNTRY_AUTUMN] = {
        .dyes = {{0x44682E, 0x90AC48, 0xE4E07C}, {0x2C2A22, 0x84842E, 0xECD45C},
                 {0x48222A, 0xD07C2C, 0xFFDC70}, {0x38182C, 0xAC3C30, 0xF8A058},
                 {0x14262A, 0x2E5C42, 0x88A85C}, {0x5A1428, 0xD8302C, 0xFFB898}},
        .earth = {0x643E30, 0xBA8C58, 0xE8CC94}, .water = {0x204474, 0x3C84B0, 0xC8E4E4},
        .blush = 0xDCA040, .wild = STAMP_LEAVES,
        .long_grass = 30, .drifts = 70, .pines = 20},
    [COUNTRY_WINTER] = {
        .dyes = {{0x44687C, 0x80A4A8, 0xD4E4F0}, {0x1A2C3C, 0x4C7880, 0xF8FCFF},
                 {0x242C44, 0x7488A4, 0xFFFFFF}, {0x30283C, 0x887888, 0xFFF8F8},
                 {0x10242E, 0x2C6060, 0xF4FAFF},
                 [DYE_CAP] = {0xA0B4D8, 0xE0ECFA, 0xFFFFFF}},
        .earth = {0x54485A, 0x9C9094, 0xDCDCE4}, .water = {0x18305C, 0x30649C, 0xC8E4F4},
        .blush = 0xA8BCE0, .wild = STAMP_TUFT, .traits = TRAIT_FROZEN,
        .long_grass = 0, .drifts = 0, .pines = 100},
    [COUNTRY_TOWN] = {
        .dyes = {{0x2F7048, 0x6CAC50, 0xC8E07C}, {0x14302E, 0x3F8440, 0xB4D862},
                 {0x1C3428, 0x62943A, 0xDCE470}, {0x321C34, 0x8C4450, 0xE8A078},
                 {0x10262E, 0x25624A, 0x7CB468}, {0x8A4A1C, 0xF8B838, 0xFFF4B0}},
        .earth = {0x5E5058, 0xB4A494, 0xECE0C8}, .water = {0x24589C, 0x3C98C4, 0xC8F0E8},
        .blush = 0xA4C050, .wild = STAMP_DAISIES, .traits = TRAIT_PAVED,
        .long_grass = 15, .drifts = 35, .pines = 0},
    [COUNTRY_WOODLAND] = {
        .dyes = {{0x1C5444, 0x4A9050, 0xACD470}, {0x0E282C, 0x307444, 0xA0D060},
                 {0x142E28, 0x528C3C, 0xD0E468}, {0x0E2634, 0x266C58, 0x84CC8C},
                 {0x0C2028, 0x1E5646, 0x6CA864}, {0x30184C, 0x7858B8, 0xD8C8FF}},
        .earth = {0x4E3630, 0x9C7A52, 0xD4BC84}, .water = {0x143C58, 0x28808C, 0xB0E4CC},
        .blush = 0x2C8070, .wild = STAMP_BLUEBELLS,
        .long_grass = 45, .drifts = 70, .pines = 30},
    [COUNTRY_MARSH] = {
        .dyes = {{0x20644C, 0x54A45C, 0xB4DC88}, {0x102C30, 0x347850, 0x9CCC78},
                 {0x16322C, 0x548C48, 0xC4DC84}, {0x142C38, 0x40806C, 0xB0D8B0},
                 {0x0E242E, 0x205A4C, 0x70A878}, {0x8A6A1C, 0xF0D048, 0xFFF8C0}},
        .earth = {0x4A3634, 0x98785A, 0xCCB48C}, .water = {0x24486C, 0x4488A4, 0xC0E0E0},
        .blush = 0x7C9C40, .wild = STAMP_RUSHES, .traits = TRAIT_SODDEN,
        .long_grass = 60, .drifts = 45, .pines = 15},
    [COUNTRY_HAYFIELD] = {
        .dyes = {{0x52742E, 0x9CB044, 0xECE484}, {0x1A3028, 0x4C8438, 0xC4D45C},
                 {0x26341E, 0x789434, 0xECE070}, {0x142E2E, 0x387A48, 0xA0D078},
                 {0x12282A, 0x2C6242, 0x88B460}},
        .earth = {0x7A4E34, 0xCE9E60, 0xF4DCA0}, .water = {0x245890, 0x3C98C0, 0xD0F0E4},
        .blush = 0xD8BC50, .wild = STAMP_POPPIES, .traits = TRAIT_MOWN,
        .long_grass = 25, .drifts = 35, .pines = 0},
    [COUNTRY_PRAIRIE] = {
        .dyes = {{0x566C34, 0x9CA44C, 0xE8DC88}, {0x1E3028, 0x587E3C, 0xC8CC68},
                 {0x2E3420, 0x8C9038, 0xF0DC78}, {0x182E2E, 0x447650, 0xA8C880},
                 {0x14282A, 0x305E44, 0x8CAC64}, {0x8A4A1C, 0xF8B838, 0xFFF4B0}},
        .earth = {0x7C4430, 0xC88C58, 0xF0CC94}, .water = {0x205884, 0x389CB4, 0xD0F0E0},
        .blush = 0xD0A050, .wild = STAMP_POPPIES,
        .long_grass = 65, .drifts = 25, .pines = 20},
    [COUNTRY_CHALK] = {
        .dyes = {{0x3C7454, 0x7CAC60, 0xD0E094}, {0x183230, 0x468248, 0xB4D474},
                 {0x22382C, 0x6C9648, 0xDCE488}, {0x162E38, 0x3A7C60, 0x9CD098},
                 {0x12282E, 0x2A624E, 0x80B074}},
        .earth = {0x807460, 0xD0C4A0, 0xF4EED8}, .water = {0x2860A4, 0x44A8CC, 0xD8F4F0},
        .blush = 0xC0C070, .wild = STAMP_BUTTERCUPS, .traits = TRAIT_WALLED,
        .long_grass = 45, .drifts = 40, .pines = 10},
    [COUNTRY_DALES] = {
        .dyes = {{0x38703C, 0x88B44C, 0xECE880}, {0x183228, 0x50883C, 0xD8E064},
                 {0x2C3820, 0x8CA038, 0xFFEC78}, {0x3A2228, 0xB86C30, 0xFFCC68},
                 {0x12282E, 0x2A624E, 0x98BC68}},
        .earth = {0x74503C, 0xD0B080, 0xF8E8C0}, .water = {0x2C50A8, 0x4C98E0, 0xE8F0FF},
        .blush = 0xD8C050, .wild = STAMP_HEATHER, .traits = TRAIT_WALLED,
        .long_grass = 50, .drifts = 20, .pines = 40},
    [COUNTRY_HIGHLAND] = {
        .dyes = {{0x345C40, 0x709854, 0xC4D080}, {0x162A2C, 0x446E44, 0xA4BC68},
                 {0x2E2C24, 0x848038, 0xE0CC68}, {0x3A2228, 0x9C5C34, 0xE4AC60},
                 {0x0E222A, 0x225448, 0x70A070}},
        .earth = {0x54443E, 0xA08C6C, 0xD4C8A4}, .water = {0x1C3460, 0x3C709C, 0xC0D8E4},
        .blush = 0xA08448, .wild = STAMP_HEATHER, .traits = TRAIT_WALLED,
        .long_grass = 45, .drifts = 55, .pines = 90},
};
// clang-format on

const Country *country_of(CountryId id) {
    return &COUNTRIES[id];
}
