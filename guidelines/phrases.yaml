# Any stock phrase can be reworded here. `plait schema phrases` lists them.
greeting: Hi, I'm {{ agent.name }} from Larkline. How can I help?
