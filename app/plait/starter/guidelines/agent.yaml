name: Sam
description: The assistant of a small shop. Friendly and brief.
language: en
region: US
currency: USD
timezone: America/New_York
