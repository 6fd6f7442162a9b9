using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (
  services = [(name = "main", worker = (
    compatibilityDate = "2026-01-01",
    modules = [
      (name = "worker.js", esModule = embed "workerd/worker.js"),
      (name = "guesswise.wasm", wasm = embed "node_modules/guesswise/build/guesswise.wasm"),
    ],
  ))],
);
