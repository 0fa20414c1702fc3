"""The filters that write values as the project's customers read them."""

import datetime
from collections.abc import Callable, Iterable
from decimal import Decimal, InvalidOperation
from functools import cache
from typing import Any

import babel
from babel import dates, lists, numbers

from plait.values import Locale


def locale_filters(locale: Locale) -> dict[str, Callable[..., str]]:
    where = babel_locale(locale)

    def money(amount: Any) -> str:
        return numbers.format_currency(_decimal(amount), locale.currency, locale=where)

    def number(amount: Any) -> str:
        return numbers.format_decimal(_decimal(amount), locale=where)

    def date(day: Any, style: str = "long") -> str:
        moment = datetime.datetime.fromisoformat(str(day))
        if moment.tzinfo:
            moment = moment.astimezone(dates.get_timezone(locale.timezone))
        return dates.format_date(moment, style, where)

    def time(clock: Any) -> str:
        try:
            return dates.format_time(datetime.time.fromisoformat(str(clock)), "short", locale=where)
        except ValueError:
            moment = datetime.datetime.fromisoformat(str(clock))
            zone = dates.get_timezone(locale.timezone) if moment.tzinfo else None
            return dates.format_time(moment, "short", zone, where)

    def phone(digits: Any) -> str:
        import phonenumbers

        try:
            parsed = phonenumbers.parse(str(digits), locale.region)
        except phonenumbers.NumberParseException:
            return str(digits)
        local = parsed.country_code == phonenumbers.country_code_for_region(locale.region)
        styles = phonenumbers.PhoneNumberFormat
        return phonenumbers.format_number(
            parsed, styles.NATIONAL if local else styles.INTERNATIONAL
        )

    def listed(items: Iterable[Any], word: str = "and") -> str:
        texts = [str(item) for item in ([items] if isinstance(items, str) else items)]
        if locale.language == "en" and len(texts) > 1:
            return f"{', '.join(texts[:-1])} {word} {texts[-1]}"
        return lists.format_list(texts, "or" if word == "or" else "standard", where)

    def plural(count: Any, one: str, many: str | None = None) -> str:
        return f"{number(count)} {one if _decimal(count) == 1 else many or one + 's'}"

    return {each.__name__: each for each in (money, number, date, time, phone, listed, plural)}


@cache
def babel_locale(locale: Locale) -> babel.Locale:
    try:
        return babel.Locale(locale.language, locale.region)
    except babel.UnknownLocaleError:
        return babel.Locale(locale.language)


def _decimal(value: Any) -> Decimal:
    try:
        number = Decimal(str(value))
    except InvalidOperation:
        raise ValueError("a number was needed") from None
    if not number.is_finite() or abs(number.adjusted()) > 24:
        raise ValueError("a number is out of range")
    return number
