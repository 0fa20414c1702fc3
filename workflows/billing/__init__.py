"""Larkline's billing system: a stand-in for a real one, which knows nothing of Plait."""
