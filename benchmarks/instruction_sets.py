"""The vector instructions that the kernels can be compiled for on this machine."""

import platform
import re

from numba import config
from numba.core.codegen import get_host_cpu_features

_NAMES = {"+avx512bw": "AVX-512", "+avx2": "AVX2"}


def features_in_use() -> str:
    return str(get_host_cpu_features() if config.CPU_FEATURES is None else config.CPU_FEATURES)


def name_of(features: str) -> str:
    return next((name for feature, name in _NAMES.items() if feature in features), platform.machine())


def each_instruction_set(features: str) -> dict[str, str]:
    """By name, the value of NUMBA_CPU_FEATURES that chooses it. A machine with AVX-512 can also do without."""
    narrower = re.sub(r"\+(?=avx512|avx10|amx|evex)", "-", features)
    return {name_of(narrower): narrower} | {name_of(features): features}
