"""The model of kernel.ts in SimPy: python kernel-simpy.py PEOPLE UNITS UNTIL_MS"""

import json
import sys
import time

import simpy

people, units, until_ms = map(int, sys.argv[1:])
visits = waited_ms = 0


def person(env, cabinet, state):
    global visits, waited_ms
    while True:
        state = state * 48271 % 2147483647
        yield env.timeout(1 + state % 1_800_000)
        asked_ms = env.now
        with cabinet.request() as turn:
            yield turn
            waited_ms += env.now - asked_ms
            state = state * 48271 % 2147483647
            yield env.timeout(1 + state % 200_000)
        visits += 1


env = simpy.Environment()
cabinet = simpy.Resource(env, units)
for number in range(people):
    env.process(person(env, cabinet, 1 + 7919 * number))
began = time.process_time()
env.run(until_ms + 1)
seconds = time.process_time() - began
print(json.dumps({"visits": visits, "waitedMs": waited_ms, "seconds": seconds}))
