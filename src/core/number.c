/* Numbers to and from text. strtod and printf's %f follow the locale, so neither is used. */
#include "core/text.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum { MAX_EXPONENT = 400, MAX_DECIMALS = 9 };

/* Digits past this cannot change a double. */
static const uint64_t full_mantissa = 100000000000000000U;

static double power_of_ten(int exponent) {
    double power = 1;
    for (int count = 0; count < ch_min(exponent, MAX_EXPONENT); count++) {
        power *= 10;
    }
    return power;
}

static const char *parse_exponent(const char *text, int *exponent) {
    if (ch_lower(*text) != 'e') {
        return text;
    }
    const char *digits = text + 1 + (text[1] == '-' || text[1] == '+');
    if (!ch_is_digit(*digits)) {
        return text;
    }
    int value = 0;
    for (; ch_is_digit(*digits); digits++) {
        value = ch_min(value * 10 + (*digits - '0'), MAX_EXPONENT);
    }
    *exponent += text[1] == '-' ? -value : value;
    return digits;
}

const char *ch_number_parse(const char *text, double *number) {
    const bool negative = *text == '-';
    text += negative || *text == '+';
    uint64_t mantissa = 0;
    int exponent = 0;
    bool has_digit = false;
    bool past_point = false;
    for (; ch_is_digit(*text) || (*text == '.' && !past_point); text++) {
        if (*text == '.') {
            past_point = true;
            continue;
        }
        has_digit = true;
        if (mantissa < full_mantissa) {
            mantissa = mantissa * 10 + (uint64_t)(*text - '0');
            exponent -= past_point;
        } else {
            exponent += !past_point;
        }
    }
    if (!has_digit) {
        return NULL;
    }
    text = parse_exponent(text, &exponent);
    double size = (double)mantissa;
    if (mantissa > 0) {
        size = exponent < 0 ? size / power_of_ten(-exponent) : size * power_of_ten(exponent);
    }
    *number = negative ? -size : size;
    return text;
}

ch_short_text ch_number_format(double number, int decimals) {
    ch_short_text result = {{0}};
    decimals = ch_clamp(decimals, 0, MAX_DECIMALS);
    while (decimals > 0 && fabs(number) * power_of_ten(decimals) >= (double)full_mantissa) {
        decimals--;
    }
    if (!(fabs(number) < (double)full_mantissa)) {
        /* Without decimals there is no point for the locale to change. */
        snprintf(result.text, sizeof result.text, "%.0e", number);
        return result;
    }
    uint64_t scaled = (uint64_t)floor(fabs(number) * power_of_ten(decimals) + 0.5);
    while (decimals > 0 && scaled % 10 == 0) {
        scaled /= 10;
        decimals--;
    }
    const uint64_t unit = (uint64_t)power_of_ten(decimals);
    const char *sign = number < 0 && scaled > 0 ? "-" : "";
    if (decimals == 0) {
        snprintf(result.text, sizeof result.text, "%s%" PRIu64, sign, scaled);
    } else {
        snprintf(result.text, sizeof result.text, "%s%" PRIu64 ".%0*" PRIu32, sign, scaled / unit,
                 ch_min(decimals, MAX_DECIMALS), (uint32_t)(scaled % unit));
    }
    return result;
}
