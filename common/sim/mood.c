#include "sim/mood.h"

const char *const country_names[COUNTRY_COUNT] = {
    [COUNTRY_SUMMER] = "summer", [COUNTRY_SPRING] = "spring",     [COUNTRY_AUTUMN] = "autumn",
    [COUNTRY_WINTER] = "winter", [COUNTRY_TOWN] = "town",         [COUNTRY_WOODLAND] = "woodland",
    [COUNTRY_MARSH] = "marsh",   [COUNTRY_HAYFIELD] = "hayfield", [COUNTRY_PRAIRIE] = "prairie",
    [COUNTRY_CHALK] = "chalk",   [COUNTRY_DALES] = "dales",       [COUNTRY_HIGHLAND] = "highland"};

const char *const sky_names[SKY_NIGHT] = {
    [SKY_NOON] = "noon",    [SKY_DAWN] = "dawn",         [SKY_GOLDEN] = "golden",
    [SKY_GLADE] = "glade",  [SKY_OVERCAST] = "overcast", [SKY_MISTY] = "misty",
    [SKY_SUNSET] = "sunset"};

const char *const weather_names[WEATHER_COUNT] = {
    [WEATHER_FAIR] = "fair",     [WEATHER_RAIN] = "rain",     [WEATHER_SNOW] = "snow",
    [WEATHER_PETALS] = "petals", [WEATHER_LEAVES] = "leaves", [WEATHER_SEEDS] = "thistledown"};
