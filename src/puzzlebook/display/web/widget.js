// The stage as an anywidget, showing whichever frame Python last sent.

export default {
  render({ model, el }) {
    // JupyterLab would take Enter and the arrow keys as its own shortcuts. Ctrl-S still reaches it.
    const keydown = (event) => event.ctrlKey || event.metaKey || event.stopPropagation();
    const stage = html("div", { class: "pb-stage", keydown });
    el.append(stage);
    const waiting = new Map();
    const askPython = (question) =>
      new Promise((resolve) => {
        const id = groupName(); // Every view of the widget hears every reply.
        waiting.set(id, resolve);
        model.send({ id, question });
      });
    const hear = (reply) => {
      waiting.get(reply.id)?.(reply);
      waiting.delete(reply.id);
    };
    model.on("msg:custom", hear);
    const show = openStage(stage, askPython);
    const update = () => show(model.get("frame"));
    model.on("change:frame", update);
    update();
    return () => {
      model.off("change:frame", update);
      model.off("msg:custom", hear);
    };
  },
};
