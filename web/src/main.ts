import { unpack } from "./data";
import { element } from "./dom";
import { Explorer } from "./explorer";

unpack(element("data").textContent ?? "")
  .then((data) => {
    new Explorer(data).start();
    document.body.dataset.ready = "true";
  })
  .catch((error: unknown) => {
    element("title").textContent = "This browser cannot show the graph";
    throw error;
  });
