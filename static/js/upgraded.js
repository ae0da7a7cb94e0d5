// The server sends this to a page that another release drew.
import(`./reload.js${new URL(import.meta.url).search}`).then(({ reload }) => reload());
