// Measures a room's page for layout.py.
() => {
    const faults = [];
    const name = (one) => `${one.tagName.toLowerCase()} "${one.textContent.trim().replace(/\s+/g, " ").slice(0, 30)}"`;
    const root = document.documentElement;
    if (root.scrollHeight > innerHeight + 1 || root.scrollWidth > innerWidth + 1) faults.push("the page scrolls");

    // The part of a box that no scrolling box around it cuts off.
    function inSight(element, { left, top, right, bottom }) {
        for (let outer = element; outer; outer = outer.parentElement) {
            const style = getComputedStyle(outer);
            if (style.clipPath.startsWith("inset") || style.opacity === "0") return null;
            if (style.overflowY === "visible" && outer !== root) continue;
            const box = outer.getBoundingClientRect();
            const edge = outer === root ? new DOMRect(0, 0, innerWidth, innerHeight) : box;
            [left, top] = [Math.max(left, edge.left), Math.max(top, edge.top)];
            [right, bottom] = [Math.min(right, edge.right), Math.min(bottom, edge.bottom)];
        }
        return right - left > 1 && bottom - top > 1 ? new DOMRect(left, top, right - left, bottom - top) : null;
    }

    const board = document.querySelector("[data-board]");
    const asked = [...document.querySelectorAll("form[data-prompt]:not([data-optional])")];
    const form = asked.find((one) => !one.closest("details:not([open])"));
    const button = form?.querySelector(".send .primary") ?? form?.querySelector("button.choice");
    for (const needed of [board, document.getElementById("status"), button].filter(Boolean)) {
        const box = needed.getBoundingClientRect();
        const seen = inSight(needed, box);
        if (!seen || seen.width < box.width - 2 || seen.height < box.height - 2) {
            faults.push(`${needed === board ? "the board" : name(needed)} is cut off`);
        } else if (!needed.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))) {
            if (!needed.matches("[data-local-unseen]")) faults.push(`${name(needed)} is covered`);
        }
    }

    const labels = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const holder = texts.currentNode.parentElement;
        const visible = holder.checkVisibility({ visibilityProperty: true });
        if (!texts.currentNode.data.trim() || !visible) continue;
        const range = document.createRange();
        range.selectNode(texts.currentNode);
        const boxes = [...range.getClientRects()].map((box) => inSight(holder, box)).filter(Boolean);
        const matrix = holder.getScreenCTM?.();
        const size = parseFloat(getComputedStyle(holder).fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
        if (boxes.length && size < 11.9) faults.push(`${name(holder)} is ${size.toFixed(1)} px`);
        if (board?.contains(holder)) labels.push(...boxes.map((box) => ({ holder, box, size })));
    }
    // A line's box is taller than its letters.
    for (const [index, one] of labels.entries()) {
        for (const other of labels.slice(index + 1).filter(({ holder }) => holder !== one.holder)) {
            const across = Math.min(one.box.right, other.box.right) - Math.max(one.box.left, other.box.left);
            const down = Math.min(one.box.bottom, other.box.bottom) - Math.max(one.box.top, other.box.top);
            if (across > 1.5 && down > (one.size + other.size) / 5) {
                faults.push(`${name(one.holder)} overlaps ${name(other.holder)}`);
            }
        }
    }
    return { faults: [...new Set(faults)], height: board?.getBoundingClientRect().height };
}
