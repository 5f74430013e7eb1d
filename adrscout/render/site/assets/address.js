// All that the page shows is in its address after the #, so any view can be shared.

const VIEWS = ["rejected", "revisit", "chains", "records"];

function readAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  return {
    view: VIEWS.includes(address.get("view")) ? address.get("view") : VIEWS[0],
    q: address.get("q") ?? "",
    force: address.getAll("force"),
    status: address.getAll("status"),
    tag: address.getAll("tag"),
    record: address.get("record") ?? "",
    line: address.get("line") ?? "",
  };
}

/** Give the present address with some of its parts changed. An empty part is left out. */
function addressWith(changes) {
  const address = new URLSearchParams();
  for (const [name, values] of Object.entries({ ...readAddress(), ...changes })) {
    for (const value of [values].flat()) {
      if (value && !(name === "view" && value === VIEWS[0])) address.append(name, value);
    }
  }
  return `#${address}`.replaceAll("%2F", "/");
}
