import "./dock.js";
import "./orders.js";
