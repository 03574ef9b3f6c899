// What makes one level look and sound unlike another. The rules never hear of it. Replays hold
// these numbers, so add to the end of a list.
#pragma once

#include <stdbool.h>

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
    SKY_NIGHT, // stays last: a map asks for it with `night`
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

// As maps give them.
extern const char *const country_names[COUNTRY_COUNT];
extern const char *const sky_names[SKY_NIGHT];
extern const char *const weather_names[WEATHER_COUNT];

// Whether birds and insects are out.
static inline bool mood_is_mild(Mood mood) {
    return mood.weather != WEATHER_RAIN && mood.weather != WEATHER_SNOW;
}
