// Holds nothing itself: Safari runs a worker's entry anew for each chunk that imports from it.
import("./serve.js").catch(reportError);
