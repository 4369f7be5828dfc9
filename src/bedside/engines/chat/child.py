"""The child process that runs llama.cpp."""

import os
import threading
from importlib.resources import files

import xllamacpp

from bedside.engines.supervisor import announce_port, attach_to_parent


def main() -> None:
    options = attach_to_parent()

    params = xllamacpp.CommonParams()
    params.model.path = options["path"]
    params.model_alias = {options["name"]}
    params.hostnames = [options["host"]]
    params.port = options["port"]
    params.api_keys = [options["key"]]
    params.cors_origins = "null.invalid"  # no web page may call it
    params.cors_credentials = params.ui = params.endpoint_slots = False
    params.verbosity = 1  # errors only, so that no prompt reaches the log
    params.slot_save_path = options["prefixes"] and options["prefixes"] + os.sep
    if "smollm3" in options["name"].lower():
        params.chat_template = files(__package__).joinpath("smollm3.jinja").read_text("utf-8")
    if options["adapter"]:  # off, except in the calls that ask for it
        params.lora_adapters = [xllamacpp.CommonAdapterLoraInfo(options["adapter"], 0.0)]

    params.n_parallel = options["slots"]
    params.n_ctx = options["context"] * options["slots"]
    params.cache_ram_mib = 2048 if options["shared"] else 0  # some fifteen cases; its own default is 8 GiB
    params.cache_idle_slots = params.fit_params = False
    # Weights are rearranged for the processor as they load. Mapped as well, they would be resident twice.
    params.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = options["threads"]
    # A batch can't be interrupted, so its length is how long a question may wait for background thinking.
    on_processor = all(
        device["type"] != xllamacpp.ggml_backend_dev_type.GGML_BACKEND_DEVICE_TYPE_GPU
        for device in xllamacpp.get_device_info()
    )
    params.n_batch = params.n_ubatch = 16 * max(1, options["threads"] // 2) if on_processor else 128
    if on_processor:  # where it halves the speed, once a case is in view
        params.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
    # A reply mostly repeats words of its prompt: when two tokens match, guess the next three and check them at once.
    params.speculative.types = [xllamacpp.common_speculative_type.COMMON_SPECULATIVE_TYPE_NGRAM_SIMPLE]
    lookup = params.speculative.ngram_simple
    lookup.size_n, lookup.size_m = 2, 3

    server = xllamacpp.Server(params)
    announce_port(int(server.listening_address.rpartition(":")[2]))
    threading.Event().wait()


if __name__ == "__main__":
    main()
