#!/usr/bin/env python3
"""Runs an Understudy model with the standard library alone. model-format.md gives the semantics.

    python3 run_model.py MODEL.json [COUNT] [SEED] > observations.csv
"""
import csv
import json
import operator
import random
import re
import sys

ORDER = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
DRAW = {
    "fixed": lambda d: d["value"],
    "exponential": lambda d: random.expovariate(1 / d["scale"]),
    "gamma": lambda d: random.gammavariate(d["shape"], d["scale"]),
    "lognormal": lambda d: d["median"] * random.lognormvariate(0, d["sigma"]),
    "weibull": lambda d: random.weibullvariate(d["scale"], d["shape"]),
    "lomax": lambda d: d["scale"] * (random.paretovariate(d["shape"]) - 1),
    "empirical": lambda d: random.choice(d["values"]),
}


def draw(distribution):
    return DRAW[distribution["family"]](distribution)


def pick(items, weight="weight"):
    return random.choices(items, [item[weight] for item in items])[0]


def draw_inputs(model):
    values = {}
    for table in model["inputTables"]:
        values.update(zip(table["inputs"], pick(table["rows"], "count")["values"]))
    for each in model["inputs"]:
        source = each["source"].get("fallback", each["source"])
        if source["kind"] == "fixed":
            values[each["id"]] = source["value"]
        elif source["kind"] == "chances":
            values[each["id"]] = pick(source["chances"])["value"]
        elif source["kind"] == "distribution":
            amount = draw(source["distribution"])
            values[each["id"]] = int(amount + 0.5) if source["whole"] else amount
    return {each["id"]: values.get(each["id"]) for each in model["inputs"]}


def holds(left, comparison, right):
    if left is None or right is None:
        return False
    if comparison in ORDER:
        return all(type(side) in (int, float) for side in (left, right)) and ORDER[comparison](left, right)
    return (left == right and isinstance(left, bool) == isinstance(right, bool)) == (comparison == "=")


def observe(model):
    """One observation, as a list of (task, start, end) with times in milliseconds."""
    tasks = {task["id"]: task for task in model["tasks"]}
    procedures = {procedure["id"]: procedure for procedure in model["procedures"]}
    inputs, times, last_done, steps = draw_inputs(model), dict.fromkeys(tasks, 0), dict.fromkeys(tasks, 0), []

    def now():
        return steps[-1][2] if steps else 0

    def value(operand, passes):
        kind = operand["kind"]
        if kind == "previous":
            return steps[-operand["back"]][0]["id"] if len(steps) >= operand["back"] else "start"
        return {
            "literal": operand.get("value"),
            "input": inputs.get(operand.get("input")),
            "times": times.get(operand.get("task")),
            "passes": passes,
            "clock": (9 * 60 + now() / 60_000) % 1440,
        }[kind]

    def is_open(pair):
        return last_done[pair["opens"]] > last_done[pair["closes"]]

    def do(task):
        times[task["id"]] += 1
        last_done[task["id"]] = sum(times.values())
        if "opens" in task:
            return call(procedures[task["opens"]])
        start = now() + round(draw(task["wait"]["ms"])) if steps else 0
        steps.append((task, start, start + max(1, round(draw(task["duration"]["ms"])))))

    def call(procedure):
        nodes = {node["id"]: node for node in procedure["nodes"]}
        here = {node.get("task") for node in procedure["nodes"]}
        pairs = [p for p in procedure["pairs"] if p["status"] != "rejected" and p["closes"] in here]
        passes, node = dict.fromkeys(nodes, 0), nodes["start"]
        while node["kind"] != "end":
            n = passes[node["id"]]
            if n > 100_000:
                sys.exit(f"The loop through {node['id']} never ends.")
            passes[node["id"]] += 1
            fitting = (
                rule["exits"]
                for rule in node.get("rules", [])
                if all(holds(value(c["left"], n), c["is"], value(c["right"], n)) for c in rule["when"])
            )
            node = nodes[pick(next(fitting, node.get("otherwise", node.get("exits"))))["to"]]
            if "task" in node and all(node["task"] != p["opens" if is_open(p) else "closes"] for p in pairs):
                do(tasks[node["task"]])
        while left_open := [p for p in pairs if p["mustClose"] and is_open(p)]:
            do(tasks[max(left_open, key=lambda p: last_done[p["opens"]])["closes"]])

    call(model["procedures"][0])
    return steps


def main(path, count=1, seed=1):
    with open(path, encoding="utf-8-sig") as file:
        saved = json.load(file)
    model = saved["models"][0] if "models" in saved else saved
    random.seed(int(seed))
    sys.stdout.reconfigure(encoding="utf-8")
    table = csv.writer(sys.stdout, lineterminator="\n")
    table.writerow(["observation", "task", "start", "end"])
    for number in range(1, int(count) + 1):
        for task, start, end in observe(model):
            # The apostrophe stops a spreadsheet from running a name as a formula.
            table.writerow([number, re.sub(r"^(?='*[=+\-@\t\r])", "'", task["name"]), start / 1000, end / 1000])


if __name__ == "__main__":
    main(*sys.argv[1:]) if 2 <= len(sys.argv) <= 4 else sys.exit(__doc__)
