"""A sample host site, with a picker that signs in as one of the project's sample customers."""

from fastapi import APIRouter

router = APIRouter(include_in_schema=False)
