support_number:
  description: The phone number of customer support
  value: 202-555-0199

first_name:
  description: The customer's first name, if the host site puts it in their token
  claim: given_name

line_count:
  description: How many lines the customer has. A visitor has none
  workflow: find_plans
  field: line_count
  refresh: 1 hour
  default: 0
