"""The invented customers."""

from collections import defaultdict
from datetime import timedelta
from hashlib import sha256
from typing import Any

from sqlmodel import Session, insert

from .tables import Account, Charge, Line, Plan, Purchase, Table, today

Rows = dict[type[Table], list[dict[str, Any]]]

BASIC, PREMIUM, UNLIMITED = "Basic 10GB", "Premium 50GB", "Unlimited Pro"
PLANS = ((BASIC, 4000, 10), (PREMIUM, 6000, 50), (UNLIMITED, 8000, None))
# 555-0100 to 555-0199 is kept for fiction in every area code, so ten give a thousand numbers.
LOAD_AREA_CODES = (212, 213, 214, 215, 216, 303, 305, 312, 404, 415)


def pin_digest(account_id: str, pin: str) -> str:
    return sha256(f"{account_id}:{pin}".encode()).hexdigest()


def seed(session: Session) -> None:
    rows: Rows = defaultdict(list)
    rows[Plan] = [{"name": name, "price": price, "data_gb": gb} for name, price, gb in PLANS]
    _heavy_user(rows, "c1001", "+12025550101")
    _two_lines(rows, "c1002")
    _overdue(rows, "c1003")
    for index in range(1000):
        number = f"+1{LOAD_AREA_CODES[index // 100]}55501{index % 100:02}"
        _heavy_user(rows, f"load-{index + 1:04}", number)
    for table, values in rows.items():
        session.connection().execute(insert(table), values)


def _heavy_user(rows: Rows, account: str, number: str) -> None:
    _account(rows, account, pin="4821", wallet=10000, last_bill=4000)
    _line(rows, account, number, BASIC, used_gb=14)
    _charge(rows, account, "plan", f"{BASIC} plan", 4000)
    _charge(rows, account, "overage", "Data overage (4 GB at $5 a GB)", 2000)
    _charge(rows, account, "roaming", "Roaming call", 750)
    _purchase(rows, account, "phone", days_ago=12)


def _two_lines(rows: Rows, account: str) -> None:
    _account(rows, account, pin="7390", wallet=2000, last_bill=10000)
    _line(rows, account, "+12025550102", PREMIUM, used_gb=22)
    _line(rows, account, "+12025550103", BASIC, used_gb=3)
    _charge(rows, account, "plan", f"{PREMIUM} plan", 6000)
    _charge(rows, account, "plan", f"{BASIC} plan", 4000)


def _overdue(rows: Rows, account: str) -> None:
    _account(rows, account, pin="1156", wallet=0, last_bill=8000, overdue=True)
    _line(rows, account, "+12025550104", UNLIMITED, used_gb=45)
    _charge(rows, account, "plan", f"{UNLIMITED} plan", 8000)
    _charge(rows, account, "arrears", "Unpaid part of the last bill", 7000)
    _purchase(rows, account, "router", days_ago=45)


def _account(
    rows: Rows, account: str, *, pin: str, wallet: int, last_bill: int, overdue: bool = False
) -> None:
    rows[Account].append(
        {
            "id": account,
            "pin_digest": pin_digest(account, pin),
            "wallet": wallet,
            "last_bill": last_bill,
            "overdue": overdue,
            "first_cycle_began": today() - timedelta(days=15),
        }
    )


def _line(rows: Rows, account: str, number: str, plan: str, *, used_gb: int) -> None:
    rows[Line].append({"account_id": account, "number": number, "plan": plan, "used_gb": used_gb})


def _charge(rows: Rows, account: str, kind: str, description: str, amount: int) -> None:
    rows[Charge].append(
        {"account_id": account, "kind": kind, "description": description, "amount": amount}
    )


def _purchase(rows: Rows, account: str, item: str, *, days_ago: int) -> None:
    bought_on = today() - timedelta(days=days_ago)
    rows[Purchase].append({"account_id": account, "item": item, "bought_on": bought_on})
