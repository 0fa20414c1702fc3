data-usage.md > Going over your data allowance:
  questions:
    - overage rate
    - extra gigs
    - what happens if I blow through my 10 gigs
    - do you throttle me when I run out
    - how much per gig past my limit
    - do I have to buy a top up when my data's gone
    - can I get charged for too much data on the unlimited plan
    - I'm 3 gigs past my limit, what will that cost
    - what's this overage line on my statement
    - will my internet cut off when I hit the max
    - ran out of data with a week to go
    - is there a penalty for using too much internet
  made_from: ce2aed1e-6aff2d60

data-usage.md > Unused data:
  questions:
    - data rollover
    - allowance reset
    - do I keep leftover gigs
    - only used half my data this month, do I lose the rest
    - when does my data refill
    - can I bank spare GB for later
    - had 4 gigs left and they vanished
    - is it use it or lose it
    - how often do my gigs renew
    - does what I don't use carry forward
    - can I save up data for my vacation next month
    - does my data start over on the 1st or my bill date
  made_from: 87ef8a19-7a84ecf5

data-usage.md > Data alerts and limits:
  questions:
    - usage warning
    - data cap
    - will you tell me when I'm nearly out of gigs
    - can I make it stop instead of charging me extra
    - my teen keeps going over, can I put a hard stop on it
    - got a text saying I'm at 80 percent
    - how do I avoid surprise data fees
    - is there a setting to cut off internet at my limit
    - when do you send low data notifications
    - my data paused itself when I hit my max
    - I never want to pay for extra gigs again
    - do I get a heads up before I run out
  made_from: 60be6bf7-00db658e

data-usage.md > Using less data:
  questions:
    - save data
    - reduce usage
    - how do I make my gigs last longer
    - Netflix is eating all my data
    - any tips to cut down on mobile internet
    - apps are chewing through data when I'm not using them
    - would watching YouTube in SD help
    - my data disappears so fast, what can I do
    - which settings stop my phone burning gigs
    - TikTok drains my plan every month
    - does being on wifi help stretch my allowance
    - should I switch off background refresh
  made_from: e20d0438-a24203ad

data-usage.md > Hotspot and tethering:
  questions:
    - tethering allowed
    - mobile hotspot
    - can I get my MacBook online through my phone
    - is there a fee to share my internet with my iPad
    - does Basic include tethering
    - will tethering eat my gigs
    - home broadband's down, can I use my cell as wifi
    - is there a separate hotspot allowance
    - want to work from my laptop on the train using my phone's data
    - do I need an add-on for personal hotspot
    - can my kid's tablet piggyback on my connection
    - which plans let me tether
  made_from: 2e0eb07c-bf8e068c
