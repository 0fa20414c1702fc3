"""How a language and region write numbers, money and dates, from the Unicode locale data."""

from functools import cache

import babel
from babel import numbers

from plait.values import Locale


@cache
def conventions(locale: Locale) -> babel.Locale:
    for name in (f"{locale.language}_{locale.region}", locale.language):
        try:
            return babel.Locale.parse(name)
        except (babel.UnknownLocaleError, ValueError):
            continue
    return babel.Locale("en")


@cache
def decimal_mark(locale: Locale) -> str:
    return numbers.get_decimal_symbol(conventions(locale))


@cache
def month_comes_first(locale: Locale) -> bool:
    pattern: str = conventions(locale).date_formats["short"].pattern
    return pattern.find("M") < pattern.find("d")


@cache
def has_24_hour_clock(locale: Locale) -> bool:
    # English speakers say "at 3" for the afternoon, even where timetables say 15:00.
    return locale.language != "en" and "H" in conventions(locale).time_formats["short"].pattern
