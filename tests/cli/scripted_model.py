"""Stands in for a language model. `script.json` in the working folder says how it behaves.

It says yes to the target whose description has the question's text, and otherwise no.
"""

import json
import re
import sys
from pathlib import Path

prompt = sys.stdin.buffer.read().decode()
script = json.loads(Path("script.json").read_text("utf-8"))
with Path("prompts.jsonl").open("a") as log:
    print(json.dumps(prompt), file=log)
call = str(len(Path("prompts.jsonl").read_text().splitlines()))
script |= script.get("calls", {}).get(call, {})

answers = []
for number, text, lines in re.findall(r"^Question (\d+): (.*)\n((?:.+\n)+)", prompt, re.MULTILINE):
    text = json.loads(text)
    targets = re.findall(r"^([A-Z])\. (.*)", lines, re.MULTILINE)
    fitting = (letter for letter, about in targets if text.lower() in about.lower())
    answer = script.get("always") or script.get("say", {}).get(text) or next(fitting, "no")
    sentences = re.findall(r"^(\d+)\. (.*)", lines, re.MULTILINE)
    refused = [int(n) for n, sentence in sentences if script.get("refuse", "\0") in sentence]
    reason = script.get("reason", "It fits.")
    answers.append({"question": int(number), "reason": reason, "answer": answer, "except": refused})

reply = json.dumps({"batch": re.findall(r'the value "(\w+)"', prompt)[-1], "answers": answers})
if "replace" in script:
    reply = re.sub(*script["replace"], reply, count=1)
output = script.get("wrap", "REPLY").replace("REPLY", reply).replace("PROMPT", prompt)
sys.stdout.buffer.write(output.encode())
if script.get("interrupt"):
    import os
    import signal

    os.kill(os.getppid(), signal.SIGINT)
sys.exit(script.get("fail"))
