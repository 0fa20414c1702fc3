current-plan:
  title: See my plan and usage
  when: The customer asks which plan they are on, or how much data they have used
  then: Give the plan, its price and the data used, for each line
  examples:
    - which plan am I on
    - what's my current plan
    - how much data have I used
    - how many gigs do I have left
    - check my usage
    - am I over my data limit
    - remind me what plan I have
    - what's my data allowance
    - show the lines on my account
    - did my new plan go through
    - which plans are our phones on
    - remind me what package I have
  use: [current_plan]
  reply: |
    {% for line in current_plan.lines -%}
    {% if loop.length > 1 %}- {{ line.number }} is{% else %}You're{% endif %} on {{ line.plan }} at {{ line.price | money }} a month, with {{ line.used_gb }} GB used
    {%- if line.over_gb %}, which is {{ line.over_gb }} GB over the allowance{% elif line.left_gb is not none %} and {{ line.left_gb }} GB left{% endif %}.
    {%- if line.blocked %} This line is blocked.{% endif %}
    {% endfor %}

compare-plans:
  title: Compare plans
  when: The customer asks which plans there are, or what they cost
  then: List the plans with their prices, and recommend one if their usage is known
  examples:
    - what plans do you offer
    - how much is the unlimited plan
    - show me your prices
    - what's the difference between Basic and Premium
    - which is your cheapest plan
    - do you have anything with unlimited data
    - compare your plans for me
    - what does Premium cost a month
    - which plan would suit me best
    - what are your monthly rates
  use: [find_plans]
  reply: |
    These are our plans, all with unlimited calls and texts:
    {% for plan in find_plans.plans | sort(attribute='price') %}
    - **{{ plan.name }}**: {{ plan.price | money }} a month{% if plan.current %} (you have this){% endif %}
    {%- endfor %}

    {% if find_plans.best %}For the {{ find_plans.used_gb }} GB you've used, {{ find_plans.best }} is the best value.{% endif %}

add-line:
  title: Add a line
  when: The customer wants another line on their account
  then: Say how many lines they have, that five is the most, and where to add one
  examples:
    - can I add a line for my daughter
    - I need a second number
    - how many lines can I have
    - put my partner on my account
    - do you do family plans
    - I'd like an additional line
    - get another line for work
    - add one more person to my account
    - can my child have a number on my account
  counterexamples:
    - can I suspend my line for a while
    - do I get to keep my number
  reply: >-
    {% if line_count %}You have {{ line_count | plural('line') }}, and can have up to five.
    {% else %}An account can have up to five lines.{% endif %}
    To add one, choose Add a line in the Larkline app, or visit a shop.

offer-more-data:
  when: A line turns out to be over its data allowance
  only_if: current_plan.lines | selectattr('over_gb') | list
  then: Offer to look at plans with more data
  reply: If that happens often, ask me about a plan with more data.
  importance: low
