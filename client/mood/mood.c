#include "mood/mood.h"

#include <ctype.h>

#include "base/memory.h"

// clang-format off
static const struct {
    const char *words[2];
    Mood mood;
} MOODS[] = {
    {{"paddock", "spring"},   {COUNTRY_SPRING,   SKY_NOON,     WEATHER_FAIR}},
    {{"downs", "chalk"},      {COUNTRY_CHALK,    SKY_NOON,     WEATHER_SEEDS}},
    {{"stampede", "prairie"}, {COUNTRY_PRAIRIE,  SKY_NOON,     WEATHER_SEEDS}},
    {{"first light", "dawn"}, {COUNTRY_SPRING,   SKY_DAWN,     WEATHER_FAIR}},
    {{"windfalls", "autumn"}, {COUNTRY_AUTUMN,   SKY_GOLDEN,   WEATHER_LEAVES}},
    {{"wet", "rain"},         {COUNTRY_MARSH,    SKY_OVERCAST, WEATHER_RAIN}},
    {{"briar", "wood"},       {COUNTRY_WOODLAND, SKY_GLADE,    WEATHER_SEEDS}},
    {{"latch", "blossom"},    {COUNTRY_SPRING,   SKY_GOLDEN,   WEATHER_PETALS}},
    {{"haymaking", "hay"},    {COUNTRY_HAYFIELD, SKY_GOLDEN,   WEATHER_FAIR}},
    {{"crag", "moor"},        {COUNTRY_HIGHLAND, SKY_MISTY,    WEATHER_FAIR}},
    {{"market", "town"},      {COUNTRY_TOWN,     SKY_NOON,     WEATHER_FAIR}},
    {{"locks", "winter"},     {COUNTRY_WINTER,   SKY_NOON,     WEATHER_SNOW}},
    {{"bank", "mist"},        {COUNTRY_AUTUMN,   SKY_MISTY,    WEATHER_FAIR}},
    {{"drove", "sunset"},     {COUNTRY_DALES,    SKY_SUNSET,   WEATHER_FAIR}},
};
// clang-format on

// As whole words, in either case.
static bool mentions(const char *title, const char *words) {
    for (const char *start = title; *start != '\0'; start++) {
        size_t length = 0;
        while (words[length] != '\0' && tolower((uint8_t)start[length]) == words[length]) {
            length++;
        }
        if (words[length] == '\0' && !isalpha((uint8_t)start[length]) &&
            (start == title || !isalpha((uint8_t)start[-1]))) {
            return true;
        }
    }
    return false;
}

Mood mood_of(const Level *level) {
    Mood mood = {COUNTRY_SUMMER, SKY_NOON, WEATHER_FAIR};
    for (size_t i = 0; i < COUNT_OF(MOODS); i++) {
        if (mentions(level->title, MOODS[i].words[0]) ||
            mentions(level->title, MOODS[i].words[1])) {
            mood = MOODS[i].mood;
            break;
        }
    }
    mood.sky = level->night ? SKY_NIGHT : mood.sky;
    return mood;
}
