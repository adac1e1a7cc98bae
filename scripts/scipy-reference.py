"""Prints the values that src/engine/stats/scipy.test.ts checks against. It needs SciPy:

    python scripts/scipy-reference.py > src/engine/stats/fixtures/scipy.json
"""
import json

import numpy as np
import scipy
from scipy import stats

random = np.random.default_rng(1)
SHARES = [0.001, 0.1, 0.5, 0.9, 0.999]

# SciPy's distribution, the shapes to draw a sample with, and our name for each fitted parameter.
FAMILIES = {
    "exponential": (stats.expon, [], ["scale"]),
    "gamma": (stats.gamma, [2.5], ["shape", "scale"]),
    "lognormal": (stats.lognorm, [0.7], ["sigma", "median"]),
    "weibull": (stats.weibull_min, [1.6], ["shape", "scale"]),
    "lomax": (stats.lomax, [2.5], ["shape", "scale"]),
}


def sample(distribution, size):
    return np.sort(distribution.rvs(size, random_state=random)).round(3)


def fitted(family, values):
    kind, _, names = FAMILIES[family]
    *shapes, _, scale = kind.fit(values, floc=0)
    curve = kind(*shapes, scale=scale)
    test = stats.kstest(values, curve.cdf)
    honest = stats.goodness_of_fit(
        kind, values, known_params={"loc": 0}, statistic="ks", n_mc_samples=1999, rng=random
    )
    return {
        "values": values.tolist(),
        "distribution": {"family": family, **dict(zip(names, [*shapes, scale]))},
        "quantiles": [[share, curve.ppf(share)] for share in SHARES],
        "mean": curve.mean(),
        "distance": test.statistic,
        "p": test.pvalue,
        "honestP": honest.pvalue,
    }


def compared(sizes, scale):
    a, b = sample(stats.gamma(2, scale=10), sizes[0]), sample(stats.gamma(2, scale=scale), sizes[1])
    test = stats.ks_2samp(a, b)
    return {"a": a.tolist(), "b": b.tolist(), "distance": test.statistic, "p": test.pvalue}


fits = [fitted(family, sample(kind(*shapes, scale=40), 60)) for family, (kind, shapes, _) in FAMILIES.items()]
# The wrong family, which the usual p-value lets through.
fits.append(fitted("exponential", sample(stats.gamma(1.8, scale=40), 40)))
pairs = [compared(sizes, scale) for sizes, scale in [((12, 150), 14), ((40, 55), 13), ((70, 90), 10)]]
print(json.dumps({"scipy": scipy.__version__, "fits": fits, "pairs": pairs}))
