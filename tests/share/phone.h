#pragma once

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace parma::test {

/// Headless Chromium, 360 pixels wide, driven by its DevTools protocol over a pipe. It can reach
/// only 127.0.0.1. A command that fails throws.
class Phone {
public:
    explicit Phone(const QString& chromium);
    ~Phone();

    QJsonObject send(const QString& method, const QJsonObject& parameters = {});
    void open(const QString& link) { send("Page.navigate", {{"url", link}}); }
    QJsonValue evaluate(const QString& script);
    /// What the first element that fits the selector shows.
    QString text(const QString& selector = "body");
    /// Taps the first that fits the selector and holds this text. False if there is none.
    bool tap(const QString& selector, const QString& holding = {});
    /// Only if PARMA_PICTURES names a folder for it.
    void photograph(const QString& name);

private:
    QTemporaryDir m_profile;
    QProcess m_process;
    QByteArray m_received;
    QString m_session;
    int m_lastId = 0;
};

} // namespace parma::test
