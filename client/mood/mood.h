// What makes one level look and sound unlike another. The rules never hear of it.
#pragma once

#include "sim/level.h"

typedef enum {
    COUNTRY_SUMMER,
    COUNTRY_SPRING,
    COUNTRY_AUTUMN,
    COUNTRY_WINTER,
    COUNTRY_TOWN,
    COUNTRY_WOODLAND,
    COUNTRY_MARSH,
    COUNTRY_HAYFIELD,
    COUNTRY_PRAIRIE,
    COUNTRY_CHALK,
    COUNTRY_DALES,
    COUNTRY_HIGHLAND,
    COUNTRY_COUNT,
} CountryId;

typedef enum {
    SKY_NOON,
    SKY_DAWN,
    SKY_GOLDEN,
    SKY_GLADE,
    SKY_OVERCAST,
    SKY_MISTY,
    SKY_SUNSET,
    SKY_NIGHT,
    SKY_COUNT,
} SkyId;

typedef enum {
    WEATHER_FAIR,
    WEATHER_RAIN,
    WEATHER_SNOW,
    WEATHER_PETALS,
    WEATHER_LEAVES,
    WEATHER_SEEDS,
    WEATHER_COUNT,
} Weather;

typedef struct {
    CountryId country;
    SkyId sky;
    Weather weather;
} Mood;

// Words in the title choose it, but a level that is played at night always has the night's sky.
Mood mood_of(const Level *level);

// Whether birds and insects are out.
static inline bool mood_is_mild(Mood mood) {
    return mood.weather != WEATHER_RAIN && mood.weather != WEATHER_SNOW;
}
