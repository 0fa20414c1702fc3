title: Change my plan
when: The customer wants a different data plan
examples:
  - I need more data
  - switch me to a cheaper plan
  - I'd like to upgrade
  - can I change my plan
  - put me on Unlimited Pro
  - move my line to the Premium plan
  - I want to downgrade to Basic
  - drop my line down to the 10GB plan
  - I keep running out of data, I need a bigger plan
  - my plan is too expensive, I want a smaller one
  - upgrade my plan please
  - I'll take the 50GB plan
  - change my other line to unlimited
  - switch 202-555-0177 to the Basic plan
  - get me a new plan
  - my data allowance is too small
  - I'd like to lower my monthly cost
  - sign me up for Premium
  - can you bump me up to the next plan
  - drop the line ending 0148 down to a lower plan
counterexamples:
  - I want to upgrade my phone to a newer model
  - I want to change my number
overrides: [compare-plans, offer-more-data, offer-dispute]
steps:
  - step: options
    run: find_plans

  # Skipped when the customer has already named a plan.
  - step: choose
    ask: Present their usage and the plans that suit it, and ask which they want
    collect: plan
    reply: |
      {% if find_plans.best -%}
      {% if find_plans.line_count > 1 %}Your busiest line has{% else %}You've{% endif %} used {{ find_plans.used_gb }} GB this cycle, so {{ find_plans.best }} is the best value for you.
      {%- endif %} Here are the plans:
      {% for plan in find_plans.plans | sort(attribute='price') %}
      - **{{ plan.name }}**: {{ plan.price | money }} a month{% if plan.current %} (you have this){% endif %}
      {%- endfor %}

      Which would you like?

  # The workflow quotes the price and asks for confirmation by itself.
  - step: change
    run: change_plan
    outcomes: {overdue: pay-first, declined: unchanged}

  - step: done
    finish: Say that the new plan is ready to use
    reply: You're all set, with no need to restart your phone.

  - step: pay-first
    finish: Explain that the overdue bill must be paid first, and how to pay it
    reply: >-
      {{ refusal }} You can pay in the Larkline app, or call us on {{ support_number }} if you need
      more time.

  - step: unchanged
    finish: Confirm that nothing has changed
    reply: No problem, I've left your plan as it is.
