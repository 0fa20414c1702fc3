"""Larkline Mobile's workflows, and the billing service that they call."""
