#include "phone.h"

#include "support/samples.h"

#include <QJsonDocument>
#include <stdexcept>

namespace parma::test {

Phone::Phone(const QString& chromium) {
    // Chromium wants its pipe on descriptors 3 and 4, and will not run as root in its sandbox.
    const QString script =
        R"sh([ "$(id -u)" = 0 ] && set -- --no-sandbox "$@"; exec "$0" "$@" 3<&0 4>&1 </dev/null >&2)sh";
    m_process.setStandardErrorFile(QProcess::nullDevice());
    m_process.start(
        "sh", {"-c", script, chromium, "--headless", "--remote-debugging-pipe",
               "--user-data-dir=" + m_profile.path(), "--disable-gpu", "--disable-quic",
               "--no-first-run", "--disable-background-networking", "--disable-component-update",
               "--disable-sync", "--disable-dev-shm-usage", "--no-proxy-server",
               "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "about:blank"});
    const QJsonValue target =
        send("Target.createTarget", {{"url", "about:blank"}}).value("targetId");
    m_session = send("Target.attachToTarget", {{"targetId", target}, {"flatten", true}})
                    .value("sessionId")
                    .toString();
    send("Emulation.setDeviceMetricsOverride",
         {{"width", 360}, {"height", 740}, {"deviceScaleFactor", 1}, {"mobile", true}});
}

Phone::~Phone() {
    m_process.closeWriteChannel(); // which ends it, and all its processes
    m_process.waitForFinished();
}

QJsonObject Phone::send(const QString& method, const QJsonObject& parameters) {
    QJsonObject command{{"id", ++m_lastId}, {"method", method}, {"params", parameters}};
    if (!m_session.isEmpty())
        command.insert("sessionId", m_session);
    m_process.write(QJsonDocument(command).toJson(QJsonDocument::Compact) + '\0');
    while (true) {
        while (!m_received.contains('\0')) {
            if (m_process.bytesAvailable() == 0 && !m_process.waitForReadyRead(120'000))
                throw std::runtime_error("Chromium did not answer " + method.toStdString());
            m_received += m_process.readAll();
        }
        const QByteArray message = m_received.first(m_received.indexOf('\0'));
        m_received.remove(0, message.size() + 1);
        const QJsonObject answer = QJsonDocument::fromJson(message).object();
        if (answer["id"] != m_lastId)
            continue;
        // A script that meets a page as it is replaced has no result, and is simply tried again.
        if (answer.contains("error") && method != "Runtime.evaluate")
            throw std::runtime_error(message.toStdString());
        return answer["result"].toObject();
    }
}

QJsonValue Phone::evaluate(const QString& script) {
    return send("Runtime.evaluate", {{"expression", script}, {"returnByValue", true}})
        .value("result")
        .toObject()
        .value("value");
}

QString Phone::text(const QString& selector) {
    return evaluate("document.querySelector('" + selector + "')?.innerText").toString();
}

bool Phone::tap(const QString& selector, const QString& holding) {
    const QJsonObject box = evaluate("{ const node = [...document.querySelectorAll('" + selector +
                                     "')].find(each => each.innerText.includes('" + holding +
                                     "')); node?.scrollIntoView({block: 'center'}); "
                                     "node?.getBoundingClientRect().toJSON(); }")
                                .toObject();
    for (const char* type :
         box.isEmpty() ? QList<const char*>() : QList{"mousePressed", "mouseReleased"})
        send("Input.dispatchMouseEvent", {{"type", type},
                                          {"button", "left"},
                                          {"clickCount", 1},
                                          {"x", box["x"].toDouble() + 10},
                                          {"y", box["y"].toDouble() + 10}});
    return !box.isEmpty();
}

void Phone::photograph(const QString& name) {
    if (const QString folder = qEnvironmentVariable("PARMA_PICTURES"); !folder.isEmpty())
        written(
            folder + '/' + name + ".png",
            QByteArray::fromBase64(send("Page.captureScreenshot")["data"].toString().toLatin1()));
}

} // namespace parma::test
