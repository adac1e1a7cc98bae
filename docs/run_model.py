#!/usr/bin/env python3
"""Runs an Understudy model with the standard library alone. model-format.md gives the semantics.

    python3 run_model.py MODEL.json [COUNT] [SEED] [PROCEDURE] > observations.csv
"""
import collections
import csv
import itertools
import json
import operator
import random
import re
import signal
import sys

ORDER = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
OUT_OF_TURN = 0.001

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
    """In proportion to their weights, or an empty one if there is no weight at all."""
    weights = [item[weight] for item in items]
    return random.choices(items, weights)[0] if any(weights) else {}


def draw_inputs(model):
    values = {}
    for table in model["inputTables"]:
        values.update(zip(table["inputs"], pick(table["rows"], "count").get("values", [])))
    for each in model["inputs"]:
        source = each["source"].get("fallback", each["source"])
        if source["kind"] == "fixed":
            values[each["id"]] = source["value"]
        elif source["kind"] == "chances":
            values[each["id"]] = pick(source["chances"]).get("value")
        elif source["kind"] == "distribution":
            amount = draw(source["distribution"])
            values[each["id"]] = int(amount + 0.5) if source["whole"] else amount
    return {each["id"]: values.get(each["id"]) for each in model["inputs"]}


def changed(now, change):
    """What an input becomes when a task changes it. A change that does not suit its type is ignored."""
    amount, is_number = change["value"], lambda value: type(value) in (int, float)
    if not (is_number(now) and is_number(amount)):
        return amount if change["how"] == "set" and type(now) is type(amount) else now
    return {"set": amount, "raise": now + amount, "lower": max(min(0, now), now - amount)}[change["how"]]


def holds(left, comparison, right):
    if left is None or right is None:
        return False
    if comparison in ORDER:
        return all(type(side) in (int, float) for side in (left, right)) and ORDER[comparison](left, right)
    return (left == right and isinstance(left, bool) == isinstance(right, bool)) == (comparison == "=")


def reachable(procedure):
    nodes, found = {node["id"]: node for node in procedure["nodes"]}, ["start"]
    for each in found:
        node = nodes[each]
        lists = [rule["exits"] for rule in node.get("rules", [])] + [node.get("otherwise", node.get("exits", []))]
        found += {exit["to"] for exits in lists for exit in exits if exit["weight"] > 0}.difference(found)
    return found


def leanings(model):
    """By node, the habits that are on and the bars of mined pairs, as (cue, factor, otherwise)."""
    live = {each for procedure in model["procedures"] for each in reachable(procedure)}
    habits, found = model.get("habits", {}), {}
    on = [habit for habit in habits.get("list", []) if not habit.get("isOff") and not habits.get("isOff")]
    for habit in on:
        cue = dict(habit["when"], own=habit["node"])
        cue["nodes"] = [node for node in cue.get("nodes", []) if node in live]
        if all(cue.get(key, "start") in live for key in ("node", "other")):
            found.setdefault(habit["node"], []).append((cue, habit["factor"], habit["otherwise"]))
    for pair in (pair for procedure in model["procedures"] for pair in procedure["pairs"]):
        is_held = pair["status"] == "confirmed" or (pair["status"] == "proposed" and not habits.get("isOff"))
        if "nodes" in pair and is_held and live.issuperset(pair["nodes"]):
            opens, closes = pair["nodes"]
            is_open = {"kind": "since", "node": opens, "other": closes}
            found.setdefault(opens, []).append((is_open, OUT_OF_TURN, 1))
            found.setdefault(closes, []).append((is_open, 1, OUT_OF_TURN))
            if pair["mustClose"]:
                found.setdefault("end", []).append((is_open, OUT_OF_TURN, 1))
    return found, bool(on)


def observe(model, first, leaning, is_tilted):
    """One observation of the procedure `first`, as a list of (task, start, end) with times in milliseconds."""
    tasks = {task["id"]: task for task in model["tasks"]}
    procedures = {procedure["id"]: procedure for procedure in model["procedures"]}
    node_ids = {node["id"] for procedure in model["procedures"] for node in procedure["nodes"]}
    habits = model.get("habits", {"nodes": [], "mostSteps": 100_000})
    inputs, steps, seen = draw_inputs(model), [], []
    inputs.update({each["id"]: each["startsAs"] for each in model["inputs"] if "startsAs" in each})
    redrawn = [each["id"] for each in model["inputs"] if each["source"].get("everyTime")]
    # Steps are counted by ("task", id) and by ("node", id).
    times, last_done, order = collections.Counter(), collections.Counter(), itertools.count(1)
    follows_data = False

    def now():
        return steps[-1][2] if steps else 0

    def value(operand, passes):
        kind = operand["kind"]
        if kind == "previous":
            return steps[-operand["back"]][0]["id"] if len(steps) >= operand["back"] else "start"
        if kind == "times":
            by, known = ("node", node_ids) if "node" in operand else ("task", tasks)
            return times[by, operand[by]] if operand[by] in known else None
        return {
            "literal": operand.get("value"),
            "input": inputs.get(operand.get("input")),
            "passes": passes,
            "clock": (9 * 60 + now() / 60_000) % 1440,
        }[kind]

    def is_met(condition, passes):
        return holds(value(condition["left"], passes), condition["is"], value(condition["right"], passes))

    def cue_holds(cue, passes):
        kind, node = cue["kind"], ("node", cue.get("node"))
        if kind == "done":
            return times[node] >= cue["times"]
        if kind == "waiting":
            return any(times["node", each] == 0 for each in cue["nodes"])
        if kind == "neither":
            return times[node] == times["node", cue["other"]] == 0
        if kind == "after":
            before_last, last = (["start", "start"] + seen[-2:])[-2:]
            return before_last == cue["node"] and last == cue.get("other", last)
        if kind == "since":
            return last_done[node] > last_done["node", cue["other"]]
        if kind == "behind":
            return times["node", cue["own"]] < times[node]
        return len(seen) >= cue["steps"] if kind == "length" else is_met(cue["condition"], passes)

    def choose(exits, procedure, passes):
        def is_typed(exit):
            return exit["origin"] == "edited" or exit.get("locked")

        def aim(exit):
            return exit.get("aim", exit["to"] if exit["to"] != "end" or procedure["id"] == "main" else None)

        exits = [exit for exit in exits if exit["weight"] > 0]
        if not exits:
            sys.exit(f"A step of {procedure['name']} has nothing to follow it.")
        weights = [exit["weight"] for exit in exits]
        is_weighed = not all(map(is_typed, exits)) and any(aim(exit) in leaning for exit in exits)
        for i, exit in enumerate(exits if is_weighed and len(seen) < habits["mostSteps"] else []):
            weights[i] *= exit.get("tilt", 1) if is_tilted or is_typed(exit) else 1
            for cue, factor, otherwise in leaning.get(aim(exit), []):
                weights[i] *= factor if cue_holds(cue, passes) else otherwise
        return random.choices(exits, weights)[0]["to"]

    def halves(pair):
        if "nodes" in pair:
            return [("node", node) for node in pair["nodes"]]
        return [("task", pair["opens"]), ("task", pair["closes"])]

    def is_open(pair):
        opens, closes = halves(pair)
        return last_done[opens] > last_done[closes]

    def counters(node):
        return [("task", node.get("task")), ("node", node["id"])]

    def do(node):
        nonlocal follows_data
        task, number = tasks[node["task"]], next(order)
        for counter in counters(node):
            times[counter] += 1
            last_done[counter] = number
        if node["id"] in habits["nodes"]:
            seen.append(node["id"])
        if "opens" in task:
            return call(procedures[task["opens"]])
        # Observed waits were measured between steps of the data.
        waits = follows_data or (steps and task["wait"]["origin"] != "observed")
        follows_data = follows_data or not node["id"].startswith("added:") or node.get("isMeasured")
        start = now() + (round(draw(task["wait"]["ms"])) if waits else 0)
        steps.append((task, start, start + max(1, round(draw(task["duration"]["ms"])))))
        for change in task.get("changes", []):
            if random.random() < change.get("chance", 1):
                inputs[change["input"]] = changed(inputs[change["input"]], change)

    def call(procedure):
        nodes = {node["id"]: node for node in procedure["nodes"]}

        def closing(pair):
            return next((node for node in nodes.values() if halves(pair)[1] in counters(node)), None)

        everywhere = [pair for each in procedures.values() for pair in each["pairs"]]
        pairs = [p for p in procedure["pairs"] if "nodes" not in p and p["status"] != "rejected" and closing(p)]
        pairs += [p for p in everywhere if "nodes" in p and p["status"] == "confirmed"]
        passes, node = dict.fromkeys(nodes, 0), nodes["start"]
        while node["kind"] != "end":
            n = passes[node["id"]]
            if n > 100_000:
                sys.exit(f"The loop through {node['id']} never ends.")
            passes[node["id"]] += 1
            fitting = (rule["exits"] for rule in node.get("rules", []) if all(is_met(c, n) for c in rule["when"]))
            to = choose(next(fitting, node.get("otherwise", node.get("exits"))), procedure, n)
            if redrawn and node["kind"] == "decision":
                inputs.update({key: drawn for key, drawn in draw_inputs(model).items() if key in redrawn})
            node = nodes[to]
            if "task" in node and all(halves(p)[0 if is_open(p) else 1] not in counters(node) for p in pairs):
                do(node)
        own = [p for p in pairs if p["mustClose"] and p in procedure["pairs"] and closing(p)]
        while left_open := [p for p in own if is_open(p)]:
            do(closing(max(left_open, key=lambda p: last_done[halves(p)[0]])))

    call(first)
    return steps


def procedures_called(model, name):
    procedures = model["procedures"]
    names = ", ".join(each["name"] for each in procedures)
    if name is None:
        behaviours = {each["id"] for each in model.get("routine", {}).get("behaviours", [])}
        if behaviours:
            print("This runner does not schedule a routine, so it acts out each behaviour in turn.", file=sys.stderr)
        return [each for each in procedures if each["id"] in behaviours] or procedures[:1]
    found = [each for key in ("id", "name") for each in procedures if each[key] == name]
    return found[:1] or sys.exit(f"The model has no procedure {name}. It has: {names}.")


def main(path, count=1, seed=1, procedure=None):
    with open(path, encoding="utf-8-sig") as file:
        saved = json.load(file)
    model = saved["models"][0] if "models" in saved else saved
    turns = itertools.cycle(procedures_called(model, procedure))
    random.seed(int(seed))
    sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    table = csv.writer(sys.stdout, lineterminator="\n")
    table.writerow(["observation", "task", "start", "end"])
    leaning, is_tilted = leanings(model)
    for number in range(1, int(count) + 1):
        for task, start, end in observe(model, next(turns), leaning, is_tilted):
            # The apostrophe stops a spreadsheet from running a name as a formula.
            table.writerow([number, re.sub(r"^(?='*[=+\-@\t\r])", "'", task["name"]), start / 1000, end / 1000])


if __name__ == "__main__":
    # End quietly when the reader, such as `head`, has had enough. Windows has no such signal.
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    is_usage_kept = 2 <= len(sys.argv) <= 5 and all(re.fullmatch(r"[-+]?\d+", word) for word in sys.argv[2:4])
    main(*sys.argv[1:]) if is_usage_kept else sys.exit(__doc__)
