//! A client's socket, which bounds what that client can make the server hold.
//!
//! actix reads up to 128 KiB at once and queues every request in it, at about 4 KB each, however
//! short they are and whether or not earlier answers were taken. It also waits for ever on a write.
//! No setting changes either, so the socket hands requests over a few at a time, and fails a write
//! that stalls. A client that waits for each answer meets neither bound.
//!
//! It also decides when an answer is sent: see [`Connection::wait_in_line`].

use std::io::{self, ErrorKind, IoSlice};
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use actix_web::rt::net::TcpStream;
use actix_web::rt::time::{Sleep, sleep};
use actix_web::web::Bytes;
use socket2::SockRef;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

/// Requests handed over before actix must catch up. Its own queue is meant to be this long.
const MOST_UNANSWERED: usize = 16;
/// How long a client whose buffers are full may go on taking nothing.
const WRITE_WAIT: Duration = Duration::from_secs(10);
/// Left alone, the kernel's buffer grows to megabytes for a client that never reads, and a
/// container's memory limit counts them.
const SEND_BUFFER_BYTES: usize = 64 * 1024;

pub struct Connection {
    socket: TcpStream,
    unanswered: Requests,
    /// Read from the socket, but not yet handed over.
    held_back: Bytes,
    writing: Writing,
}

/// How the last write went.
enum Writing {
    /// There was none since the last read.
    Idle,
    /// An answer is ready, and has let the worker's other connections go first.
    InLine,
    /// actix writes until it is blocked or has no answer left, so by its next read it has caught up.
    Sent,
    /// The connection fails when this timer ends.
    Blocked(Pin<Box<Sleep>>),
}

impl Connection {
    pub fn new(socket: TcpStream) -> Self {
        // These fail only if the client has gone, which the first read reports.
        let _ = socket.set_nodelay(true);
        let _ = SockRef::from(&socket).set_send_buffer_size(SEND_BUFFER_BYTES);
        Self { socket, unanswered: Requests::default(), held_back: Bytes::new(), writing: Writing::Idle }
    }

    /// Sends an answer to the back of the worker's queue, once. A busy worker thus computes all the
    /// answers that are due and then sends them all, which keeps the code of each step in the
    /// processor's caches and wakes a proxy once. An idle worker comes straight back.
    fn wait_in_line(&mut self, cx: &mut Context<'_>) -> Poll<()> {
        if !matches!(self.writing, Writing::Idle) {
            return Poll::Ready(());
        }
        self.writing = Writing::InLine;
        cx.waker().wake_by_ref();
        Poll::Pending
    }

    fn after_write(
        &mut self,
        cx: &mut Context<'_>,
        written: Poll<io::Result<usize>>,
    ) -> Poll<io::Result<usize>> {
        if written.is_ready() {
            // A read that was put off left no waker with the socket.
            if matches!(self.writing, Writing::Blocked(_)) || !self.held_back.is_empty() {
                cx.waker().wake_by_ref();
            }
            self.writing = Writing::Sent;
            return written;
        }
        if let Writing::Blocked(timer) = &mut self.writing {
            return timer.as_mut().poll(cx).map(|()| Err(ErrorKind::TimedOut.into()));
        }
        self.writing = Writing::Blocked(Box::pin(sleep(WRITE_WAIT)));
        self.after_write(cx, written)
    }
}

impl AsyncRead for Connection {
    fn poll_read(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let this = self.get_mut();
        match this.writing {
            Writing::Idle | Writing::InLine => {}
            Writing::Sent => (this.writing, this.unanswered.count) = (Writing::Idle, 0),
            Writing::Blocked(_) => return Poll::Pending,
        }
        let start = buffer.filled().len();
        if this.held_back.is_empty() {
            ready!(Pin::new(&mut this.socket).poll_read(cx, buffer))?;
            let end = start + this.unanswered.admit(&buffer.filled()[start..]);
            this.held_back = Bytes::copy_from_slice(&buffer.filled()[end..]);
            buffer.set_filled(end);
        } else {
            let fitting = this.held_back.len().min(buffer.remaining());
            let admitted = this.unanswered.admit(&this.held_back[..fitting]);
            buffer.put_slice(&this.held_back.split_to(admitted));
        }
        // A read of no bytes would say that the client has finished.
        let is_all_held_back = buffer.filled().len() == start && !this.held_back.is_empty();
        if is_all_held_back { Poll::Pending } else { Poll::Ready(Ok(())) }
    }
}

impl AsyncWrite for Connection {
    fn poll_write(mut self: Pin<&mut Self>, cx: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        ready!(self.wait_in_line(cx));
        let written = Pin::new(&mut self.socket).poll_write(cx, bytes);
        self.after_write(cx, written)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        ready!(self.wait_in_line(cx));
        let written = Pin::new(&mut self.socket).poll_write_vectored(cx, slices);
        self.after_write(cx, written)
    }

    fn is_write_vectored(&self) -> bool {
        self.socket.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_shutdown(cx)
    }
}

impl Drop for Connection {
    /// After an ordinary close the kernel would go on offering a stalled client its answers for minutes.
    fn drop(&mut self) {
        if matches!(self.writing, Writing::Blocked(_)) {
            let _ = SockRef::from(&self.socket).set_linger(Some(Duration::ZERO));
        }
    }
}

/// Counts requests by the empty line that ends each one's headers, so it may count too many, but
/// never too few. An encoded form has no line breaks.
#[derive(Default)]
struct Requests {
    count: usize,
    /// Bytes since the last line feed, which may have come in an earlier read.
    line_length: usize,
}

impl Requests {
    /// Gives how many of these bytes may be handed over, and counts the requests that end in those.
    ///
    /// The cut falls before the last byte of the headers that are one too many. After headers it
    /// could part a form from its request, and actix would close the connection for that.
    fn admit(&mut self, bytes: &[u8]) -> usize {
        let (mut line_start, mut admitted) = (0, bytes.len());
        for line_feed in memchr::memchr_iter(b'\n', bytes) {
            // An empty line may still hold a carriage return.
            let is_empty = self.line_length + line_feed - line_start <= 1;
            if is_empty && self.count == MOST_UNANSWERED {
                admitted = line_feed;
                break;
            }
            self.count += usize::from(is_empty);
            (self.line_length, line_start) = (0, line_feed + 1);
        }
        self.line_length += admitted - line_start;
        admitted
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn admission_stops_at_the_same_byte_however_reads_divide_the_requests() {
        for request in ["GET / HTTP/1.1\r\nHost: a\r\n\r\n", "GET / HTTP/1.1\nHost: a\n\n"] {
            let stream = request.repeat(2 * MOST_UNANSWERED).into_bytes();
            for read_size in 1..=stream.len() {
                let (mut requests, mut end) = (Requests::default(), 0);
                while let admitted @ 1.. = requests.admit(&stream[end..stream.len().min(end + read_size)]) {
                    end += admitted;
                }
                assert_eq!(end, (MOST_UNANSWERED + 1) * request.len() - 1, "reads of {read_size}");
            }
        }
    }
}
