"""What billing can be told to do. Each function's name is its kind in the ledger."""

from decimal import Decimal

from pydantic import BaseModel, Field
from sqlmodel import Session

from .books import Json, conflict, found
from .queries import RETURN_DAYS, charges, dollars, own_line, plan_quote
from .tables import Account, Charge, Line, Plan, Purchase, today


class Transfer(BaseModel):
    recipient: str
    amount: Decimal = Field(gt=0, decimal_places=2)


def transfer(session: Session, account: Account, request: Transfer) -> Json:
    line = found(session.get(Line, request.recipient), "recipient")
    cents = int(request.amount * 100)
    if cents > account.wallet:
        raise conflict("insufficient_funds")
    account.wallet -= cents
    found(session.get(Account, line.account_id), "recipient").wallet += cents
    return {"wallet": dollars(account.wallet)}


class PlanCharge(BaseModel):
    reference: str
    line: str
    plan: str
    monthly_price: Decimal
    prorated: Decimal


def plan_charge(session: Session, account: Account, request: PlanCharge) -> Json:
    quote = plan_quote(session, account, request.line, request.plan)
    price = (Decimal(quote["monthly_price"]), Decimal(quote["prorated"]))
    if price != (request.monthly_price, request.prorated):
        raise conflict("price_changed")
    session.add(
        Charge(
            account_id=account.id,
            kind="plan_change",
            description=f"Change to {request.plan} (prorated)",
            amount=int(request.prorated * 100),
            reference=request.reference,
        )
    )
    return {}


class Reversal(BaseModel):
    reference: str


def reversal(session: Session, account: Account, request: Reversal) -> Json:
    """Harmless if the charge was never made, so that it can be sent when nobody knows."""
    for charge in charges(session, account):
        if charge.kind == "plan_change" and charge.reference == request.reference:
            session.delete(charge)
            return {"reversed": True}
    return {"reversed": False}


class Provisioning(BaseModel):
    line: str
    old_plan: str
    plan: str


def provisioning(session: Session, account: Account, request: Provisioning) -> Json:
    line = own_line(session, account, request.line)
    if line.blocked or line.plan != request.old_plan:
        raise conflict("provisioning_failed")
    line.plan = found(session.get(Plan, request.plan), "plan").name
    return {}


class Block(BaseModel):
    line: str


def block(session: Session, account: Account, request: Block) -> Json:
    line = own_line(session, account, request.line)
    if line.blocked:
        raise conflict("already_blocked")
    line.blocked = True
    return {}


class Return(BaseModel):
    purchase: int = Field(ge=0, lt=2**31)


def product_return(session: Session, account: Account, request: Return) -> Json:
    row = session.get(Purchase, request.purchase)
    purchase = found(row if row and row.account_id == account.id else None, "purchase")
    if purchase.return_number:
        raise conflict("already_started")
    if (today() - purchase.bought_on).days > RETURN_DAYS:
        raise conflict("too_late")
    purchase.return_number = f"RMA-{70000 + request.purchase}"
    return {"return_number": purchase.return_number}


class Credit(BaseModel):
    charge: str
    automatic: bool


def credit(session: Session, account: Account, request: Credit) -> Json:
    """The limits are kept here, where two disputes that race cannot both slip under them."""
    rows = charges(session, account)
    mine = (row for row in rows if str(row.id) == request.charge and row.amount > 0)
    charge = found(next(mine, None), "charge")
    if any(row.kind == "credit" and row.reference == request.charge for row in rows):
        raise conflict("already_credited")
    if request.automatic and any(row.automatic_in_cycle == account.cycle for row in rows):
        raise conflict("cycle_allowance_used")
    session.add(
        Charge(
            account_id=account.id,
            kind="credit",
            description=f"Credit for: {charge.description}",
            amount=-charge.amount,
            reference=request.charge,
            automatic_in_cycle=account.cycle if request.automatic else None,
        )
    )
    return {"amount_due": dollars(sum(row.amount for row in rows) - charge.amount)}
