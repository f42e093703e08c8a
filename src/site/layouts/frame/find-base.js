// Inlined ahead of every address in the page. It leaves the base path for machine/site-base.ts.
{
  const { base, page } = document.currentScript.dataset;
  const { dataset } = document.documentElement;
  // A host may give a folder's page with no slash, which would misplace every relative address.
  const folder = location.pathname.replace(/(\/index\.html|\/)?$/, "/");
  if (page !== undefined && location.protocol !== "file:" && folder !== location.pathname) {
    const address = location.origin + folder + location.search + location.hash;
    history.replaceState(history.state, "", address);
  }
  dataset.base = dataset.course = base;
  if (base.startsWith(".")) {
    dataset.base = dataset.course = new URL(base, location.href).pathname;
    try {
      dataset.course = decodeURI(dataset.base);
    } catch {
      // The folder's name is not UTF-8, so it keeps its escapes.
    }
  }
}
