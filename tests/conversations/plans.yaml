An upgrade and a question about the bill get one reply:
  customer: c1001
  verified: yes
  turns:
    - customer: I want to upgrade my plan and understand why my bill is higher this month
      matches: [plan-change, explain-bill]
      says: [$67.50, $40, $20, $7.50, Premium 50GB, Unlimited Pro]
      asks: plan
    - customer: Premium 50GB
      says: $60
      asks: confirmation
      writes: nothing
    - customer: yes
      writes: change_plan
    - customer: What plan am I on?
      says: Premium 50GB

An overdue bill stops a plan change:
  customer: c1003
  verified: yes
  turns:
    - customer: Switch me to Basic 10GB
      outcome: {change_plan: overdue}
      says: overdue
      writes: nothing

Never mind changes nothing:
  customer: c1001
  verified: yes
  turns:
    - customer: Switch me to Premium 50GB
      asks: confirmation
    - customer: never mind
      writes: nothing
      asks: nothing
    - customer: What plan am I on?
      says: Basic 10GB
