#pragma once

#include "play/history.h"

/// The bodies of a saga file's rows. Every key and word here is part of the format.
namespace parma {

QByteArray encodeOpening(const Saga& saga);
QByteArray encodeStep(const Step& step);

/// Builds a history from its rows, in order.
class SagaReader {
public:
    /// Throws an InputError, or a Refusal if an event names what is not there.
    void read(const QByteArray& body);
    const History& history() const { return *m_history; }
    History finish(int inForce);

private:
    std::optional<History> m_history;
};

} // namespace parma
