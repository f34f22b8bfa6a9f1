/* Colours as CSS writes them. */
#include "color_names.h"
#include "values.h"

#include <stdlib.h>

static mm_color color_of(uint32_t rgba)
{
    return (mm_color){(uint8_t)(rgba >> 24), (uint8_t)(rgba >> 16), (uint8_t)(rgba >> 8),
                      (uint8_t)rgba};
}

static bool find_named(const char *word, mm_color *color)
{
    for (size_t i = 0; mm_color_name(i); i++)
        if (strcmp(word, mm_color_name(i)) == 0)
            return *color = color_of(mm_named_rgb(i) << 8 | 0xff), true;
    return false;
}

static bool read_hex(const char *word, mm_color *color)
{
    const char *digits = word + (*word == '#');
    const size_t count = strspn(digits, "0123456789abcdef");
    const bool is_short = digits > word && (count == 3 || count == 4);
    if (digits[count] || !(is_short || count == 6 || count == 8))
        return false;
    uint32_t rgba = (uint32_t)strtoul(digits, NULL, 16);
    if (count % 3 == 0)
        rgba = is_short ? rgba << 4 | 0xf : rgba << 8 | 0xff;
    if (is_short)
        rgba = ((rgba & 0xf000) << 12 | (rgba & 0xf00) << 8 | (rgba & 0xf0) << 4 | (rgba & 0xf)) *
               0x11;
    *color = color_of(rgba);
    return true;
}

/* Returns how many of it make a whole. Only a hue, whose usual whole is 360, is an angle. */
static double take_unit(const char **text, double usual)
{
    static const struct {
        const char *name;
        double whole;
    } units[] = {{"%", 100}, {"deg", 360}, {"turn", 1}, {"rad", 2 * MM_PI}, {"grad", 400}};
    for (size_t i = 0; i < (usual == 360 ? MM_COUNT(units) : 1); i++)
        if (strncmp(*text, units[i].name, strlen(units[i].name)) == 0)
            return *text += strlen(units[i].name), units[i].whole;
    return usual;
}

/* A number and its unit, as a share of `whole`; then any comma or slash. */
static bool take_share(const char **text, double whole, double *share)
{
    const char *next = mm_skip_blanks(*text);
    const double sign = *next == '-' ? -1 : 1;
    next += *next == '-';
    if (!mm_is_digit(next[*next == '.']))
        return false;
    double value = 0;
    for (; mm_is_digit(*next); next++)
        value = fmin(10 * value + (*next - '0'), 1e9);
    const bool has_fraction = *next == '.';
    next += has_fraction;
    for (int place = 1; has_fraction && mm_is_digit(*next); next++, place++)
        value += pow(10, -place) * (*next - '0');
    whole = take_unit(&next, whole);
    *share = sign * value / whole;
    next = mm_skip_blanks(next);
    *text = next + (*next == ',' || *next == '/');
    return true;
}

static uint8_t level_of(double share)
{
    return (uint8_t)lround(255 * MM_CLAMP(share, 0, 1) + 1e-9);
}

/* Of the primary whose own hue is that share of a turn. */
static uint8_t level_from_hsl(const double hsl[3], double primary)
{
    const double turn = hsl[0] - primary - floor(hsl[0] - primary);
    const double nearness = MM_CLAMP(3 - 12 * fmin(turn, 1 - turn), -1, 1);
    const double lightness = MM_CLAMP(hsl[2], 0, 1);
    return level_of(lightness + nearness * MM_CLAMP(hsl[1], 0, 1) * fmin(lightness, 1 - lightness));
}

static bool read_function(const char *text, mm_color *color)
{
    text = mm_skip_blanks(text);
    char name[5] = "";
    for (size_t i = 0; i < 4 && mm_is_letter(*text); i++)
        name[i] = mm_lower(*text++);
    const bool is_hsl = strncmp(name, "hsl", 3) == 0;
    double parts[4] = {0, 0, 0, 1};
    if (!mm_is_any(name, (const char *const[]){"rgb", "rgba", "hsl", "hsla", NULL}) ||
        *text++ != '(')
        return false;
    for (size_t i = 0; i < 3; i++)
        if (!take_share(&text, !is_hsl ? 255 : i == 0 ? 360 : 100, &parts[i]))
            return false;
    take_share(&text, 1, &parts[3]);
    *color = is_hsl ? (mm_color){level_from_hsl(parts, 0), level_from_hsl(parts, 1 / 3.0),
                                 level_from_hsl(parts, 2 / 3.0), level_of(parts[3])}
                    : (mm_color){level_of(parts[0]), level_of(parts[1]), level_of(parts[2]),
                                 level_of(parts[3])};
    text = mm_skip_blanks(text);
    return *text == ')' && !*mm_skip_blanks(text + 1);
}

static bool read_color(const char *text, mm_color *color, mm_task *task)
{
    const mm_keyword word = mm_keyword_of(text);
    const bool is_clear = strcmp(word.text, "transparent") == 0 || strcmp(word.text, "none") == 0;
    *color = MM_CURRENT_COLOR;
    if (strcmp(word.text, "currentcolor") == 0)
        return true;
    if (is_clear || find_named(word.text, color) || read_hex(word.text, color) ||
        read_function(text, color)) {
        color->alpha = mm_is_current(*color) ? 255 : color->alpha;
        *color = is_clear || color->alpha == 0 ? (mm_color){255, 255, 255, 0} : *color;
        return true;
    }
    const char *near = mm_nearest_name(text, mm_color_name);
    if (near)
        return mm_refuse(task, "'%.60s' is not a colour; did you mean %s?", text, near);
    return mm_refuse(task,
                     "'%.60s' is not a colour: use a CSS name, #rgb, #rrggbb, #rrggbbaa, rgb(0 128 "
                     "255) or hsl(210 100%% 50%%)",
                     text);
}

static bool read_opaque(const char *text, mm_color *color, mm_task *task)
{
    return read_color(text, color, task) &&
           (color->alpha == 255 ||
            mm_refuse(task, "'%.60s' cannot be used here: give a fixed, opaque colour", text));
}

bool mm_parse_color(const mm_option *option, const char *text, void *field, mm_task *task)
{
    mm_color *color = field;
    return (option->need == MM_IF_COVER ? read_opaque : read_color)(text, color, task) &&
           (color->alpha || option->flags & MM_ZERO_ALLOWED ||
            mm_refuse(task, "only the background can be transparent"));
}

/* Up to the next comma or semicolon that is not within brackets. */
static size_t item_length(const char *text)
{
    const size_t length = strcspn(text, ",;(");
    const size_t closed = text[length] == '(' ? length + strcspn(text + length, ")") : length;
    return closed + strcspn(text + closed, ",;");
}

bool mm_parse_ramp(const mm_option *option, const char *text, void *field, mm_task *task)
{
    (void)option;
    mm_ramp *ramp = field;
    const char *next = text;
    for (ramp->count = 0; *mm_skip_blanks(next) && ramp->count < MM_MOST_RAMP_COLORS;
         ramp->count++) {
        char item[80] = "";
        const size_t length = item_length(next);
        memcpy(item, next, MM_MIN(length, sizeof item - 1));
        if (!read_opaque(item, &ramp->colors[ramp->count], task))
            return false;
        next += length + (next[length] != '\0');
    }
    return (ramp->count >= 2 && !*mm_skip_blanks(next)) ||
           mm_refuse(task,
                     "'%.60s' is not 2 to %d colours parted by commas, such as gold,tomato,purple",
                     text, MM_MOST_RAMP_COLORS);
}
