#pragma once

#include <QObject>

#include <atomic>
#include <functional>
#include <future>
#include <memory>

namespace parma::ui {

/// Work on a thread of its own, of which only the latest counts.
class Errand {
public:
    /// It returns what is then to be done on the window's thread.
    using Work = std::function<std::function<void()>(const std::atomic<bool>& stop)>;

    Errand() = default;
    Q_DISABLE_COPY_MOVE(Errand)
    ~Errand() { cancel(); }

    void start(const Work& work) {
        cancel();
        m_stop = std::make_shared<std::atomic<bool>>(false);
        m_running = std::async(std::launch::async, [this, work, stop = m_stop] {
            QMetaObject::invokeMethod(&m_home, [stop, finish = work(*stop)] {
                if (!*stop)
                    finish();
            });
        });
    }
    void cancel() {
        if (m_stop)
            *m_stop = true;
        m_running = {};
    }

private:
    QObject m_home;
    std::shared_ptr<std::atomic<bool>> m_stop;
    std::future<void> m_running;
};

} // namespace parma::ui
